import { createServer } from 'node:net';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { RoomClient } from './room-client.ts';
import { TournamentClient } from './tournament-client.ts';

/** The longest that a client waits to dial again. Its patience with a link that is opening is longer. */
const LONGEST_MS = 2000;

test.each([RoomClient, TournamentClient])(
  'a $name that is cut off waits longer each time, up to a limit',
  async (Client) => {
    const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const waits = [];
    const clock = {
      now: () => 0,
      after(ms, run) {
        if (ms <= LONGEST_MS && waits.push(ms) < 7) queueMicrotask(run);
        return () => undefined;
      },
    };
    const client = new Client({ url: `http://127.0.0.1:${server.address().port}`, code: 'CCCCCC' }, clock);
    onTestFinished(() => (client.close(), server.close()));
    await expect.poll(() => waits.length).toBe(7);
    expect([waits[1] / waits[0], waits[2] / waits[1], waits[6] / waits[5], client.status]).toEqual([
      2,
      2,
      1,
      'offline',
    ]);
  },
);
