import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { join } from 'node:path';
import { bots, games } from '@tableside/games';
import { quickRandom } from '@tableside/rules';
import type { Logger } from 'pino';
import { inlineThinker } from './bots/thinker.ts';
import { ClusterRelay } from './cluster/cluster-relay.ts';
import { GamesWatch } from './cluster/games-watch.ts';
import { loneRelay } from './cluster/lone-relay.ts';
import type { Membership } from './cluster/roster.ts';
import type { Context } from './gate/context.ts';
import { Finder } from './gate/finder.ts';
import { Limiter } from './gate/limiter.ts';
import { createApp } from './http/app.ts';
import { SharingSwitch } from './http/sharing-switch.ts';
import { Compiler } from './library/compiler.ts';
import { Library } from './library/library.ts';
import { noRelay, type Relay } from './log/relay.ts';
import { Sweeper } from './log/sweeper.ts';
import { openPeople } from './people/people.ts';
import { localUrl, publicUrls } from './platform/addresses.ts';
import { AwakeClock } from './platform/clock.ts';
import { Metrics } from './platform/metrics.ts';
import { listen } from './platform/listen.ts';
import { systemSecrets } from './platform/secrets.ts';
import type { Settings } from './platform/settings.ts';
import { Push } from './push/push.ts';
import type { Services } from './rooms/live/services.ts';
import { keepLongClocks } from './rooms/long-clocks.ts';
import { RoomRegistry } from './rooms/registry.ts';
import { resumeStranded } from './rooms/stranded.ts';
import { Records } from './rooms/stored/records.ts';
import { Sharing } from './sharing/sharing.ts';
import { attachSockets } from './sockets/sockets.ts';
import { allTrickled } from './sockets/trickle.ts';
import { GamesTable } from './store/games-table.ts';
import { GroupCommit } from './store/group-commit.ts';
import { countRooms } from './store/sqlite/files.ts';
import { SqliteStore } from './store/sqlite/sqlite-store.ts';
import { openThreadedStore } from './store/sqlite/threaded-store.ts';
import type { Store } from './store/store.ts';
import { TournamentRegistry } from './tournaments/registry.ts';

export interface RunningServer {
  port: number;
  context: Context;
  /** Answers the commands in hand, then closes everything. */
  close(): Promise<void>;
}

export interface ServerOptions extends Partial<Omit<Services, 'groupCommit'>> {
  logger: Logger;
  webFolder: string;
  /** The built `store/sqlite/thread.ts`. Without it, SQLite runs on the event loop. */
  sqliteThread?: URL;
  /** How long a move may wait for others to share its commit. A clock that stands still needs this left out. */
  gatherMs?: number;
  /** Without one, games from outside are compiled on the event loop. */
  compiler?: Pick<Compiler, 'compile' | 'digestOf' | 'close'>;
}

async function openStore({ DATABASE_URL, DATA_DIR }: Settings, logger: Logger, thread?: URL): Promise<Store> {
  if (!DATABASE_URL) return thread ? openThreadedStore(thread, DATA_DIR) : new SqliteStore(DATA_DIR);
  const { PostgresStore } = await import('./store/postgres/postgres-store.ts');
  const store = await PostgresStore.open(DATABASE_URL, logger);
  const left = (await store.list('', 1)).length === 0 ? countRooms(DATA_DIR) : 0;
  if (left > 0)
    logger.warn(
      `PostgreSQL is empty, and ${DATA_DIR} holds ${left} rooms. To bring them, stop this server and run: tableside copy POSTGRES_URL`,
    );
  return store;
}

async function openRelay({ REDIS_URL }: Settings, membership: Membership | undefined): Promise<Relay> {
  if (!membership) return noRelay;
  if (!REDIS_URL) return loneRelay(membership);
  const { redisAt } = await import('./cluster/redis-bus.ts');
  return new ClusterRelay(membership, redisAt(REDIS_URL));
}

/** A proxy may pass PUBLIC_URL's path prefix on or cut it off. Either way the routes see none. */
function ignorePrefix(http: Server, { PUBLIC_URL }: Settings): void {
  const prefix = PUBLIC_URL ? new URL(PUBLIC_URL).pathname : '/';
  if (prefix === '/') return;
  const strip = (request: IncomingMessage): void => {
    if (request.url?.startsWith(`${prefix}/`)) request.url = request.url.slice(prefix.length);
  };
  http.prependListener('request', strip).prependListener('upgrade', strip);
}

export async function startServer(
  settings: Settings,
  {
    webFolder,
    sqliteThread,
    gatherMs,
    compiler = new Compiler(join(webFolder, '../interface')),
    ...given
  }: ServerOptions,
): Promise<RunningServer> {
  const store = given.store ?? (await openStore(settings, given.logger, sqliteThread));
  const awake = new AwakeClock();
  const { logger, clock = awake } = given;
  const stopTelling = clock.onWake(() => logger.info('The server was asleep or stopped. Timers start again'));
  const table = new GamesTable(store);
  const builtIn = given.catalogue ?? games;
  const library = await Library.open(settings.GAMES, { builtIn, table, compiler, clock, logger }).catch(
    async (error: unknown) => {
      awake.stop();
      await Promise.all([compiler.close(), given.thinker?.close(), store.close()]);
      throw error;
    },
  );
  const membership = store.roll && { id: randomUUID(), roll: store.roll, clock, logger };
  const relay = await openRelay(settings, membership);
  const gamesWatch = membership && new GamesWatch(membership, library);
  const metrics = new Metrics({
    rooms: (): number => rooms.size,
    connections: (): number => io.engine.clientsCount,
  });
  const limiter = new Limiter(settings, clock);
  const sharing = new Sharing(settings, clock);
  const push = new Push({ settings, store, clock, logger, tunnelUrl: () => sharing.url });
  const services: Services = {
    alerts: push,
    bots,
    editions: library,
    botRandom: quickRandom(systemSecrets.random.below(2 ** 32)),
    thinker: inlineThinker(builtIn, given.bots ?? bots),
    botDelayMs: settings.BOT_DELAY_MS,
    secrets: systemSecrets,
    groupCommit: new GroupCommit(store, clock, logger, { gatherMs, onCommit: (ms) => metrics.commit(ms) }),
    commonAccount: limiter.accountOf('common'),
    store,
    relay,
    clock,
    ...given,
    catalogue: library.catalogue,
  };
  const rooms = new RoomRegistry(services);
  const tournaments = new TournamentRegistry(services, rooms);
  const people = openPeople(services, rooms, tournaments);
  const sweeper = new Sweeper(
    services,
    { room: rooms, tournament: tournaments },
    settings.KEEP_DAYS,
    people.sweep,
  );
  const stopResuming = resumeStranded(services, rooms);
  const stopClocks = keepLongClocks(services, rooms, () => sharing.isDown);
  let port = settings.PORT;
  const sharingSwitch = new SharingSwitch(sharing, () => port);
  const context: Context = {
    settings,
    services,
    library,
    gameDifferences: () => gamesWatch?.differences ?? [],
    rooms,
    finder: new Finder(rooms, limiter),
    tournaments,
    tournamentFinder: new Finder(tournaments, limiter),
    people,
    limiter,
    metrics,
    draining: false,
    records: new Records(store),
    push,
    sharing,
    publicUrls: () => publicUrls(settings, port),
    localUrl: () => localUrl(settings, port),
    switchUrl: () => sharingSwitch.url(),
  };
  const http = createServer(createApp(context, webFolder));
  const io = attachSockets(http, context);
  ignorePrefix(http, settings);
  sharing.entrance.leadTo(http);

  async function close(): Promise<void> {
    context.draining = true;
    sweeper.stop();
    people.signOuts.stop();
    stopResuming();
    stopClocks();
    gamesWatch?.stop();
    sharingSwitch.close();
    await tournaments.close();
    await rooms.settle();
    // One more turn of the event loop lets the last answers leave, and a crowd's take a few more.
    await new Promise(setImmediate);
    await allTrickled();
    void io.close();
    http.closeAllConnections();
    await sharing.stop();
    await rooms.close();
    await push.close();
    await services.thinker.close();
    await compiler.close();
    limiter.stop();
    await relay.close();
    stopTelling();
    awake.stop();
    await store.close();
  }

  try {
    port = await listen(http, settings);
  } catch (error) {
    await close();
    throw error;
  }
  return { port, context, close };
}
