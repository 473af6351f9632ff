import { createClient } from 'redis';
import type { DialBus } from './bus.ts';

export const redisAt =
  (url: string): DialBus =>
  (events) => {
    const closing = new AbortController();
    // With RESP3 one connection can both subscribe and publish.
    const client = createClient({
      url,
      RESP: 3,
      disableOfflineQueue: true,
      commandsQueueMaxLength: 100_000,
      socket: { reconnectStrategy: false, signal: closing.signal },
    });
    client.on('error', events.down).connect().then(events.up, events.down);
    const hear = (message: string, topic: string): void => events.heard(topic, message);
    return {
      subscribe: async (topic) => client.subscribe(topic, hear),
      unsubscribe: async (topic) => client.unsubscribe(topic),
      publish: async (topic, message) => client.publish(topic, message),
      close() {
        if (client.isOpen) client.destroy();
        closing.abort();
      },
    };
  };
