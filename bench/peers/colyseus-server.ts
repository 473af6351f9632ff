// Tableside's own Dots rules, served by Colyseus from memory.
import { Room, Server, type Client } from '@colyseus/core';
import { schema, StateView, t, type ArraySchema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { dots, type State } from '@tableside/games/dots/rules';
import { at, quickRandom } from '@tableside/rules';

const Hand = schema({ numbers: t.array('uint8').view() }, 'Hand');
const Result = schema({ winner: t.uint8(), added: t.uint8(), sets: t.array('uint8') }, 'Result');
const Table = schema(
  {
    game: t.uint8(),
    turn: t.int8(),
    hands: t.array(Hand),
    added: t.array('uint8'),
    grid: t.array('boolean'),
    points: t.array('uint8'),
    wins: t.array('uint8'),
    results: t.array(Result),
  },
  'Table',
);

const random = quickRandom(1);

/** Touches only what changed. It reads the plain values, because reading a schema's array costs more. */
function mirror<T>(target: ArraySchema<T>, before: T[], values: T[]): void {
  if (before === values) return;
  const kept = values.length < before.length ? [] : before;
  if (kept !== before) target.clear();
  values.forEach((value, index) => {
    if (index >= kept.length) target.push(value);
    else if (kept[index] !== value) target[index] = value;
  });
}

const flat = <T>(rows: T[][] = []): T[] => ([] as T[]).concat(...rows);

class DotsRoom extends Room {
  override maxClients = 4;
  override state = new Table();
  // Patches go out after each move. A rate of zero would tick the room's clock 60 times a second instead.
  override patchRate = 3_600_000;
  #game: State = dots.setup(4, dots.options.parse({}), random);

  readonly #hands = this.#game.sets.map(() => new Hand());

  override onCreate(): void {
    this.state.hands.push(...this.#hands);
    this.#show();
    this.onMessage('add', (client, number: number) => {
      const [seat, move] = [this.clients.indexOf(client), { type: 'add', number } as const];
      if (dots.refusal(dots.view(this.#game, seat), seat, move)) return;
      const before = this.#game;
      this.#game = dots.apply(before, { seat, move }, random).state;
      this.#show(before);
      this.broadcastPatch();
    });
  }

  override onJoin(client: Client): void {
    client.view = new StateView();
    client.view.add(at(this.#hands, this.clients.indexOf(client)));
  }

  #show(before?: State): void {
    const { state } = this;
    const { game, turn, sets, added, grid, points, wins, results } = this.#game;
    state.game = game;
    state.turn = turn ?? -1;
    this.#hands.forEach((hand, seat) => mirror(hand.numbers, before?.sets[seat] ?? [], at(sets, seat)));
    mirror(state.added, before?.added ?? [], added);
    mirror(state.grid, flat(before?.grid), flat(grid));
    mirror(state.points, before?.points ?? [], points);
    mirror(state.wins, before?.wins ?? [], wins);
    for (const { winner, added: count, sets: shown } of results.slice(before?.results.length)) {
      const result = new Result({ winner, added: count });
      result.sets.push(...flat(shown));
      state.results.push(result);
    }
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('dots', DotsRoom);
await server.listen(Number(process.env.PORT), '127.0.0.1');
