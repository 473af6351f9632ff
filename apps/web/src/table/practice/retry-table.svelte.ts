import type { TablePlayer } from '@tableside/kit';
import {
  nextAct,
  quickRandom,
  range,
  strategiesOf,
  type Bot,
  type Company,
  type GameFolder,
  type Match,
  type Random,
  type Seat,
} from '@tableside/rules';
import type { LoadedGame } from '../../games/games.ts';
import { LocalTable, type Reply } from './local-table.svelte.ts';

/** A bot's usual pause, of which a game's `pace` asks for more or less. */
const PAUSE_MS = 600;
/** The pause for a scene is not needed, since here a scene waits to be put away. */
const MOST_PAUSES = 2.5;

const freshWords = (): Uint32Array => crypto.getRandomValues(new Uint32Array(4));

/** The same position for this seat, but with other dice to come, and all that it has not seen dealt afresh. */
function withFreshLuck(match: Match, seat: Seat, { redeal }: GameFolder, random: Random): Match {
  return { ...match, seed: freshWords().join(), state: redeal?.(match.state, seat, random) ?? match.state };
}

/** A finished match, taken up again from one of its steps, with strong bots in the other seats. */
export class RetryTable extends LocalTable {
  readonly blocked = undefined;
  readonly #folder: GameFolder;
  readonly #random: Random;
  readonly #bots: Bot[];
  readonly #company: Company;
  /** Goes up with each thing said, after which the bots are asked again. */
  #sayings = $state(0);

  constructor(game: LoadedGame, folder: GameFolder, from: Match, names: TablePlayer[], seat: Seat) {
    const random = quickRandom(freshWords()[0] ?? 0);
    const players = names.map(({ name }, each) => ({ name, bot: each !== seat }));
    super(game, withFreshLuck(from, seat, folder, random), players, seat);
    const strong = strategiesOf(from.game, folder.bots).get('strong');
    this.#folder = folder;
    this.#random = random;
    this.#bots = players.map(({ bot }): Bot => (bot && strong) || (() => undefined));
    const bots = range(players.length).filter((each) => each !== seat);
    this.#company = { bots, heard: [], timeLeft: null, notes: players.map(() => ({})) };
  }

  play(move: unknown): void {
    if (!this.why(move)) this.apply({ seat: this.seat, move });
  }

  protected override speak(seat: Seat, phrase: string): void {
    super.speak(seat, phrase);
    if (seat === this.seat) this.#company.heard = [{ seat, phrase }];
    this.#sayings += 1;
  }

  protected nextReply(): Reply | undefined {
    void this.#sayings;
    if (this.over) return undefined;
    const { game, state } = this.match;
    const pace = this.#folder.bots?.pace(game.view(state, 'spectator'), this.#company.bots) ?? 1;
    return { afterMs: Math.min(pace, MOST_PAUSES) * PAUSE_MS, act: () => this.#askBots() };
  }

  #askBots(): void {
    const act = nextAct(this.match, this.#bots, this.#company, this.#random);
    this.#company.heard = [];
    if (typeof act === 'object' && 'phrase' in act) this.speak(act.seat, act.phrase);
    else if (act) this.apply(act);
  }
}
