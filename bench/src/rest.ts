// What a server costs while nobody plays, and what the largest tournament costs it to send and to delete.
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@tableside/protocol';
import { range } from '@tableside/rules';
import { cleanUp, connectToTournament, must, openTournament } from '@tableside/server/testing';
import { withBystander } from './bystander.ts';
import { withSubject, type Subject } from './subject.ts';
import { system } from './systems/tableside.ts';

/** By then every table has been marked as slow, and V8 has finished compiling. */
const SETTLING_MS = 25_000;
const RESTING_MS = 30_000;
const ADMIN_KEY = 'a key for the benchmark alone';

async function percentOfACore(subject: Subject): Promise<number> {
  await sleep(SETTLING_MS);
  const before = await subject.read();
  await sleep(RESTING_MS);
  const after = await subject.read();
  return (100 * (after.cpuMicros - before.cpuMicros)) / (RESTING_MS * 1000);
}

const besideAbandoned = (tournaments: number): Promise<number> =>
  withSubject(system.server, async (subject) => {
    const abandon = async (): Promise<unknown> =>
      must(await (await openTournament(subject.url, LIMITS.entrants)).start(1));
    await Promise.all(range(tournaments).map(abandon));
    return percentOfACore(subject);
  });

const largestTournament = (): Promise<Record<string, number>> =>
  withSubject({ ...system.server, env: { ...system.server.env, ADMIN_KEY } }, async (subject) => {
    const cup = await openTournament(subject.url, LIMITS.entrants, { rounds: LIMITS.rounds });
    for (const round of range(LIMITS.rounds)) {
      must(await cup.start(round + 1));
      await cup.play();
    }
    await cleanUp();
    const before = await subject.read();
    await cup.read();
    const fetched = (await subject.read()).bytes - before.bytes;

    async function reconnect(): Promise<void> {
      await Promise.all(cup.tokens.map((token) => connectToTournament(subject.url, cup.code, token).until()));
    }
    async function erase(): Promise<void> {
      const request = { method: 'DELETE', headers: { authorization: `Bearer ${ADMIN_KEY}` } };
      const { ok } = await fetch(`${subject.url}/api/admin/rooms/${cup.code}`, request);
      if (!ok) throw new Error('The tournament was not deleted');
    }
    const { connecting, deleting } = await withBystander(subject, 'moves', async (during) => {
      await during('connecting', reconnect);
      await cleanUp();
      await during('deleting', erase);
    });
    return {
      'Fetching a tournament of 256 entrants and 30 rounds, kB': fetched / 1000,
      'All its entrants connecting at once, kB each': (connecting?.sentBytes ?? NaN) / LIMITS.entrants / 1000,
      'The longest wait at another table as they do, ms': connecting?.longestMs ?? NaN,
      'Deleting it, s': deleting?.seconds ?? NaN,
      'The longest wait at another table meanwhile, ms': deleting?.longestMs ?? NaN,
    };
  });

export async function measureRest(): Promise<Record<string, number>> {
  const [empty, abandoned] = await Promise.all([besideAbandoned(0), besideAbandoned(4)]);
  return {
    'An empty server, % of a core': empty,
    'With four abandoned tournaments of 256, % of a core': abandoned,
    ...(await largestTournament()),
  };
}
