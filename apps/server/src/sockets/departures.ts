import type { Duplex } from 'node:stream';
import { Turns } from './turns.ts';

const departures = new Turns();

/** When a proxy or a network fails, a whole crowd leaves in one instant. So a stream's listeners hear of its end in their turn. */
export function departInTurn(stream: Duplex): void {
  for (const event of ['end', 'close']) {
    const listeners = stream.listeners(event);
    stream.removeAllListeners(event);
    stream.once(event, () =>
      departures.add(() => listeners.forEach((listener) => void listener.call(stream))),
    );
  }
}
