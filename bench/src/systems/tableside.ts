import { Api } from '@tableside/client';
import { bots } from '@tableside/games';
import type { View } from '@tableside/games/dots/rules';
import {
  patched,
  PROTOCOL,
  type Ack,
  type Order,
  type Result,
  type Snapshot,
  type Update,
} from '@tableside/protocol';
import { at, range } from '@tableside/rules';
import { Arrivals, freeNumber, random, type System, type Table } from '../system.ts';
import { Wire } from '../wire.ts';

export function must<T extends Ack | Result<unknown>>(result: T): Extract<T, { ok: true }> {
  if (!result.ok) throw new Error(result.error.message);
  return result as Extract<T, { ok: true }>;
}

/** One connection. It keeps no more than the other systems' players do: its view, and where the game stands. */
export class Viewer {
  view: unknown;
  phase = 0;
  over = false;
  readonly wire: Wire;
  heard: () => void = () => undefined;

  private constructor(url: string, code: string, token: string | undefined, protocol: number) {
    this.wire = new Wire(
      url,
      { query: `room=${code}`, auth: { token, updatesInAcks: true, protocol } },
      {
        snapshot: (snapshot: Snapshot) => this.#adopt(snapshot),
        u: (...update: Update) => this.#update(update),
      },
    );
  }

  static connect(url: string, code: string, token?: string, protocol = PROTOCOL): Promise<Viewer> {
    const viewer = new Viewer(url, code, token, protocol);
    return new Promise((resolve) => (viewer.heard = () => resolve(viewer)));
  }

  send(order: Order): Promise<Ack> {
    // As long as the ids of the real client.
    const id = `0123456789abcdef${random.below(2 ** 32).toString(36)}`;
    return new Promise((resolve) =>
      this.wire.emit(['command', { ...order, id }], (ack: Ack, ...update: Update | []) => {
        if (update.length !== 0) this.#update(update);
        resolve(ack);
      }),
    );
  }

  async sync(): Promise<void> {
    this.#adopt(await new Promise<Snapshot>((resolve) => this.wire.emit(['sync'], resolve)));
  }

  #adopt({ view, phase, winners }: Snapshot): void {
    [this.view, this.phase, this.over] = [view, phase, winners !== null];
    this.heard();
  }

  #update([, phase, patch, , rare]: Update): void {
    this.view = patched(this.view, patch);
    this.phase = phase;
    if (rare?.winners !== undefined) this.over = rare.winners !== null;
    this.heard();
  }
}

export interface Seats {
  code: string;
  game: string;
  tokens: string[];
}

export class Room implements Table {
  readonly seats: Seats;
  readonly #players: Viewer[];
  readonly #arrivals = new Arrivals();

  private constructor(seats: Seats, players: Viewer[]) {
    this.seats = seats;
    this.#players = players;
    for (const player of players) player.heard = () => this.#arrivals.count();
  }

  static async open(url: string, game = 'dots', players = 4): Promise<Room> {
    const api = new Api(url);
    const { code, token } = must(await api.createRoom({ game, name: 'Player 0' })).value;
    const tokens = [token];
    for (const seat of range(players).slice(1))
      tokens.push(must(await api.join(code, { name: `Player ${seat}` })).value.token);
    const room = await Room.enter(url, { code, game, tokens });
    await room.start();
    return room;
  }

  static async enter(url: string, seats: Seats): Promise<Room> {
    const players = await Promise.all(seats.tokens.map((token) => Viewer.connect(url, seats.code, token)));
    const room = new Room(seats, players);
    await room.#sync();
    return room;
  }

  async start(): Promise<void> {
    must(await at(this.#players, 0).send({ type: 'start' }));
    await this.#sync();
  }

  over(): boolean {
    return this.#players.some((player) => player.over);
  }

  move(): Promise<void> {
    return this.seats.game === 'dots' ? this.#addNumber() : this.#playLikeABot();
  }

  close(): void {
    for (const { wire } of this.#players) wire.close();
  }

  #addNumber(): Promise<void> {
    const mover = at(this.#players, (at(this.#players, 0).view as View).turn ?? 0);
    const move = { type: 'add', number: freeNumber((mover.view as View).numbers ?? []) };
    void mover.send({ type: 'move', phase: mover.phase, move }).then(must);
    return this.#arrivals.expect(4);
  }

  /** Some of these games' moves reach only some players, so this waits for the answer, not for four updates. */
  async #playLikeABot(): Promise<void> {
    for (;;) {
      const phase = Math.max(...this.#players.map((player) => player.phase));
      while (this.#players.some((player) => player.phase < phase)) await this.#arrivals.expect(1);
      if (this.over()) return;
      const moves = this.#players.map(({ view }, seat) => bots[this.seats.game]?.easy(view, seat, random));
      const seat = moves.findIndex((move) => move !== undefined);
      if ((await this.#players[seat]?.send({ type: 'move', phase, move: moves[seat] }))?.ok) return;
      await this.#sync();
    }
  }

  async #sync(): Promise<void> {
    await Promise.all(this.#players.map((player) => player.sync()));
  }
}

export const system: System = {
  server: { entry: '../bin/tableside.js', env: { RATE_LIMIT: 'off', HOST: '127.0.0.1' } },
  open: (url) => Room.open(url),
};
