// All that one room or tournament sends goes in one lane, in order. A table is told at once, and a crowd a few at a time.
import type { Logger } from 'pino';
import { Trickle } from './trickle.ts';

/** Writing to more sockets than this takes over a millisecond. */
const MOST_AT_ONCE = 32;

interface LaneSocket {
  on(event: 'disconnect', listener: () => void): unknown;
  disconnect(close: boolean): unknown;
}

/** Has something written to a socket, after all that was said before in its lane. */
export type Send = (write: () => void) => void;

const lanes = new WeakMap<object, { trickle: Trickle; sockets: number }>();

export function joinLane(place: object, socket: LaneSocket, logger: Logger): Send {
  const lane = lanes.get(place) ?? { trickle: new Trickle(), sockets: 0 };
  lanes.set(place, lane);
  lane.sockets += 1;
  socket.on('disconnect', () => (lane.sockets -= 1));

  /** A game from outside may say something that is not JSON, and by now its room is not there to catch that. */
  function writeLate(write: () => void): void {
    try {
      write();
    } catch (err) {
      logger.error({ err }, 'A message could not be sent');
      socket.disconnect(true);
    }
  }

  return (write) => {
    if (lane.trickle.isIdle && lane.sockets <= MOST_AT_ONCE) write();
    else lane.trickle.add(() => writeLate(write));
  };
}
