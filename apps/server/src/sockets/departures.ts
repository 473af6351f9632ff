import type { Duplex } from 'node:stream';
import { Trickle } from './trickle.ts';

const departures = new Trickle();

/**
 * When a proxy or a network fails, a whole crowd leaves in one instant. So the listeners that a stream has by now, which are
 * mostly its WebSocket's, hear of its end a few streams at a time.
 */
export function departGradually(stream: Duplex): void {
  for (const event of ['end', 'close']) {
    const listeners = stream.listeners(event);
    const tell = (): void => listeners.forEach((listener) => void listener.call(stream));
    stream.removeAllListeners(event).once(event, () => departures.add(tell));
  }
}
