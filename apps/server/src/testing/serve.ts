import { fileURLToPath } from 'node:url';
import { Api } from '@tableside/client';
import { quickRandom, range } from '@tableside/rules';
import { pino } from 'pino';
import type { Secrets } from '../platform/secrets.ts';
import { readSettings } from '../platform/settings.ts';
import { startServer, type RunningServer, type ServerOptions } from '../server.ts';
import { later, scratchFolder } from './scratch.ts';

export function seededSecrets(seed: number): Secrets {
  const random = quickRandom(seed);
  return {
    random,
    hex: (bytes) =>
      range(bytes * 2)
        .map(() => random.below(16).toString(16))
        .join(''),
  };
}

export interface TestServer extends RunningServer {
  url: string;
  api: Api;
  folder: string;
  logged: string[];
  /** Starts another on the same port and data, once this one is closed. */
  again(): Promise<TestServer>;
}

/** A real server in this process, on loopback with a database of its own. */
export async function serve(
  options: Partial<ServerOptions> = {},
  env: Record<string, string> = {},
): Promise<TestServer> {
  const folder = env.DATA_DIR ?? scratchFolder();
  const settings = readSettings({
    PORT: '0',
    HOST: '127.0.0.1',
    RATE_LIMIT: 'off',
    BOT_DELAY_MS: '0',
    DATA_DIR: folder,
    ...env,
  });
  const logged: string[] = [];
  const logger = pino({ level: 'trace' }, { write: (line) => void logged.push(line) });
  const server = await startServer(settings, {
    logger,
    webFolder: fileURLToPath(new URL('../../../../dist/web', import.meta.url)),
    ...options,
  });
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= server.close());
  later(close);
  const url = `http://127.0.0.1:${server.port}`;
  const again = (): Promise<TestServer> =>
    serve(options, { ...env, DATA_DIR: folder, PORT: String(server.port) });
  return { ...server, close, url, api: new Api(url), folder, logged, again };
}
