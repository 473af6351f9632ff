import { Turns } from './turns.ts';

/** Writing to more sockets than this takes over a millisecond. */
const CROWD = 32;

/** All that one room or tournament sends, in order. A table is told at once, and a crowd a few at a time. */
export class Lane {
  static readonly #lanes = new WeakMap<object, Lane>();
  readonly #turns = new Turns();
  #sockets = 0;

  /** The lane of whatever this socket has joined. */
  static of(place: object, socket: { on(event: 'disconnect', listener: () => void): unknown }): Lane {
    const lane = Lane.#lanes.get(place) ?? new Lane();
    Lane.#lanes.set(place, lane);
    lane.#sockets += 1;
    socket.on('disconnect', () => (lane.#sockets -= 1));
    return lane;
  }

  send(write: () => void): void {
    if (this.#turns.isIdle && this.#sockets <= CROWD) write();
    else this.#turns.add(write);
  }
}
