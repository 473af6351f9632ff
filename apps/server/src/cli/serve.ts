import { join } from 'node:path';
import { pino, type Logger } from 'pino';
import { ThreadPool } from '../bots/thread-pool.ts';
import { Compiler } from '../library/compiler.ts';
import type { Settings } from '../platform/settings.ts';
import { startServer } from '../server.ts';
import { sharesFromStart } from '../sharing/sharing.ts';
import { GATHER_MS } from '../store/group-commit.ts';
import { banner, gamesNews, sharingNews } from './banner.ts';

const DRAIN_MS = 8000;

async function createLogger(level: string): Promise<Logger> {
  // Only an error's stack is logged: its other fields may hold a query's values.
  const options = {
    level,
    serializers: { err: (error: unknown) => (error instanceof Error ? error.stack : String(error)) },
  };
  const { default: pretty } = await import('pino-pretty');
  const stream = process.stdout.isTTY
    ? pretty({ ignore: 'pid,hostname', sync: true })
    : pino.destination({ sync: true });
  // A log on a full disk must not stop the game.
  return pino(
    options,
    stream.on('error', () => undefined),
  );
}

/** `built` is where the threads' files are. Without them, the bots and SQLite run on the main thread. */
export async function serve(settings: Settings, webFolder: string, built: URL | undefined): Promise<void> {
  const logger = await createLogger(settings.LOG_LEVEL);
  const server = await startServer(settings, {
    logger,
    webFolder,
    gatherMs: GATHER_MS,
    ...(built && {
      thinker: new ThreadPool(new URL('thread.js', built), logger),
      sqliteThread: new URL('sqlite-thread.js', built),
      compiler: new Compiler(join(webFolder, '../interface'), new URL('compiler-thread.js', built)),
    }),
  });
  let stopping = false;
  const stop = (): void => {
    if (stopping) return;
    stopping = true;
    logger.info('Stopping');
    setTimeout(() => process.exit(1), DRAIN_MS);
    void server.close().then(() => process.exit(0));
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);

  const urls = await server.context.publicUrls();
  const { sharing } = server.context;
  const localUrl = server.context.localUrl();
  const newsOf = sharingNews(localUrl);
  process.stdout.write(banner(localUrl, urls, sharesFromStart(settings)));
  process.stdout.write(gamesNews(settings.GAMES, server.context.library));
  sharing.onChange((state) => stopping || process.stdout.write(newsOf(state)));
  if (sharesFromStart(settings)) await sharing.start();
  const { DATABASE_URL, DATA_DIR, CREATE_KEY, ADMIN_KEY, KEEP_DAYS } = settings;
  const usage = await server.context.services.store.usage().catch(() => undefined);
  logger.info(
    {
      port: server.port,
      url: urls[0],
      store: DATABASE_URL ? 'PostgreSQL' : DATA_DIR,
      rooms: usage?.rooms,
      creating: CREATE_KEY ? 'needs the key' : 'open to anyone',
      admin: ADMIN_KEY ? 'on' : 'off',
      keepDays: KEEP_DAYS,
    },
    'Listening',
  );
}
