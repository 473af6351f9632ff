// What other rooms' bots cost a table of people.
import { Api } from '@tableside/client';
import { sum } from '@tableside/rules';
import { openMany, pace, quantile } from './load.ts';
import { withSubject } from './subject.ts';
import { must, Room, system, Viewer } from './systems/tableside.ts';

const BOT_TABLES = 200;
const SECONDS = 10;
const MOVES_PER_SECOND = 50;

export interface Wait {
  p50Ms: number;
  p99Ms: number;
  botMovesPerSecond: number;
}

/** Four strong bots at Deep Sea, with a host who only watches. */
async function botTable(url: string): Promise<Viewer> {
  const { code, token } = must(await new Api(url).createRoom({ game: 'deep-sea', name: 'Host' })).value;
  const host = await Viewer.connect(url, code, token);
  for (const type of ['stand', 'add-bot', 'add-bot', 'add-bot', 'add-bot'] as const)
    must(await host.send({ type }));
  return host;
}

async function waitAt(people: Room, hosts: Viewer[]): Promise<Wait> {
  const botMoves = (): number => sum(hosts.map(({ phase }) => phase));
  await pace([people], MOVES_PER_SECOND);
  const [before, started] = [botMoves(), performance.now()];
  const times: number[] = [];
  while (times.length < SECONDS * MOVES_PER_SECOND) times.push(...(await pace([people], MOVES_PER_SECOND)));
  const botMovesPerSecond = ((botMoves() - before) * 1000) / (performance.now() - started);
  return { p50Ms: quantile(times, 0.5), p99Ms: quantile(times, 0.99), botMovesPerSecond };
}

/** One server, first idle and then with bots that move as fast as they can think. */
export const measureBystanders = (): Promise<Record<string, Wait>> =>
  withSubject({ ...system.server, env: { ...system.server.env, BOT_DELAY_MS: '0' } }, async ({ url }) => {
    const [first, second] = [await Room.open(url), await Room.open(url)];
    const idle = await waitAt(first, []);
    const hosts = await openMany(BOT_TABLES, () => botTable(url));
    await Promise.all(hosts.map((host) => host.send({ type: 'start' }).then(must)));
    const busy = await waitAt(second, hosts);
    for (const table of [first, second, ...hosts.map(({ wire }) => wire)]) table.close();
    return { 'An idle server': idle, [`${BOT_TABLES} tables of Deep Sea bots`]: busy };
  });
