// What heavy rooms cost a table of people on the same server.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Api } from '@tableside/client';
import { at, range } from '@tableside/rules';
import { botTable, fillTournament, gatherCrowd, storeLongMatch } from './heavy-rooms.ts';
import { openMany, waitOf, type Wait } from './load.ts';
import { withSubject, type Subject } from './subject.ts';
import { Arrivals } from './system.ts';
import { must, system, type Viewer } from './systems/tableside.ts';

const STEADY_MS = 10_000;
const WARM_UP_MS = 3000;
const CROWD = 1000;

export interface Beside extends Wait {
  /** All that the server sent meanwhile. */
  sentBytes: number;
  seconds: number;
}

type Waits = Record<string, Beside>;
/** Times the bystander for as long as something else goes on. */
type During = (name: string, load: () => Promise<unknown>) => Promise<void>;

const steadily = (): Promise<void> => sleep(STEADY_MS);

export async function withBystander(
  subject: Subject,
  what: 'moves' | 'pages',
  run: (during: During) => Promise<void>,
): Promise<Waits> {
  const child = fork(new URL('bystander-process.ts', import.meta.url), [subject.url, what]);
  const times = async (): Promise<number[]> => (await once(child, 'message'))[0] as number[];
  const timesSinceLast = (): Promise<number[]> => (child.send('times'), times());
  const waits: Waits = {};
  await times();
  await sleep(WARM_UP_MS);
  await run(async (name, load) => {
    const before = await subject.read();
    await timesSinceLast();
    const started = performance.now();
    await load();
    const seconds = (performance.now() - started) / 1000;
    const after = await subject.read();
    // A move that was held up ends after the load does.
    await sleep(100);
    waits[name] = { ...waitOf(await timesSinceLast()), sentBytes: after.bytes - before.bytes, seconds };
  });
  await Promise.all([once(child, 'exit'), child.disconnect()]);
  return waits;
}

/** Resolves when everyone in the crowd has seen it. */
async function oneSitsDown(crowd: Viewer[]): Promise<void> {
  const arrivals = new Arrivals();
  for (const viewer of crowd) viewer.heard = () => arrivals.count();
  await Promise.all([arrivals.expect(crowd.length), at(crowd, 0).send({ type: 'sit' }).then(must)]);
}

async function besideCrowd(url: string, during: During, protocol: number): Promise<void> {
  let crowd: Viewer[] = [];
  await during(`1,000 named spectators arriving, protocol ${protocol}`, async () => {
    crowd = await gatherCrowd(url, CROWD, protocol);
  });
  await sleep(WARM_UP_MS);
  await during(`One of them sitting down, protocol ${protocol}`, () => oneSitsDown(crowd));
  await during(`All of them leaving, protocol ${protocol}`, async () => {
    for (const { wire } of crowd) wire.close();
    await sleep(WARM_UP_MS);
  });
}

const movesBesideHeavyRooms = (): Promise<Waits> =>
  withSubject({ ...system.server, env: { ...system.server.env, BOT_DELAY_MS: '0' } }, async (subject) => {
    await subject.stop();
    const code = await storeLongMatch(subject.folder, 30_000);
    const { url } = await subject.start();
    const api = new Api(url);
    return withBystander(subject, 'moves', async (during) => {
      await during('Nothing', steadily);
      await during('A match of 30,000 stone shifts being loaded', () => api.room(code).then(must));
      await during('Four downloads of its record', () =>
        Promise.all(range(4).map(() => api.record(code, 1).then(must))),
      );
      for (const protocol of [2, 1]) await besideCrowd(url, during, protocol);
      await during('256 entrants being seated', await fillTournament(url, 256));
      const hosts = await openMany(200, () => botTable(url));
      await during('200 tables of bots being started in one instant', () =>
        Promise.all(hosts.map((host) => host.send({ type: 'start' }).then(must))),
      );
      await during('200 tables of bots, as fast as they can think', steadily);
      for (const { wire } of hosts) wire.close();
    });
  });

const pagesOn = (name: string, preload?: string): Promise<Waits> =>
  withSubject({ ...system.server, preload }, (subject) =>
    withBystander(subject, 'pages', (during) => during(name, steadily)),
  );

export const measureBystanders = async (): Promise<Waits> => ({
  ...(await movesBesideHeavyRooms()),
  ...(await pagesOn("Nothing: the room's page")),
  ...(await pagesOn("Syncs that take 100 ms: the room's page", 'src/slow-disk.ts')),
});
