// PostgreSQL, Redis and the proxies, each on loopback with a folder of its own.
import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Daemon } from './daemon.ts';
import { freePort, scratchFolder } from './scratch.ts';

const NOBODY = 65534;

export async function startPostgres(initdb: string): Promise<Daemon & { url: string }> {
  const folder = scratchFolder();
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const user = { cwd: folder, ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }) };
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  execFileSync(
    initdb,
    ['-D', folder, '-U', 'tableside', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'],
    user,
  );
  const command = [
    join(dirname(initdb), 'postgres'),
    '-D',
    folder,
    '-p',
    String(port),
    '-h',
    '127.0.0.1',
    '-k',
    '',
  ];
  const daemon = await new Daemon(command, /ready to accept connections/, user, 'SIGQUIT').start();
  return Object.assign(daemon, { url: `postgres://tableside@127.0.0.1:${port}/postgres` });
}

export async function startRedis(redis: string): Promise<Daemon & { url: string }> {
  const port = await freePort();
  const daemon = await new Daemon(
    [redis, '--port', String(port), '--bind', '127.0.0.1', '--save', ''],
    /Ready to accept/,
    { cwd: scratchFolder() },
  ).start();
  return Object.assign(daemon, { url: `redis://127.0.0.1:${port}` });
}

/** Runs the shipped configuration, changed only in its addresses and by `edit`. With no ports, it keeps its servers' names. */
export async function startNginx(
  nginx: string,
  ports: number[],
  edit = (config: string) => config,
  port?: number,
): Promise<{ url: string }> {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  port ??= await freePort();
  const shipped = readFileSync(new URL('../../../../deploy/nginx.conf', import.meta.url), 'utf8')
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replace(/server(\d):3000(.*) resolve;/g, (line, number: string, options: string) =>
      ports.length > 0 ? `127.0.0.1:${ports[(Number(number) - 1) % ports.length]}${options};` : line,
    );
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
    .join('');
  writeFileSync(join(folder, 'nginx.conf'), edit(shipped).replace('http {', `http { ${temporary}`));
  const command = [
    nginx,
    '-e',
    'stderr',
    '-c',
    join(folder, 'nginx.conf'),
    '-g',
    // Builds differ in the group that they expect. This counts only when the tests run as root.
    `user nobody nogroup; daemon off; pid ${folder}/pid; error_log stderr notice;`,
  ];
  await new Daemon(command, /start worker process/, {}, 'SIGTERM').start();
  return { url: `http://127.0.0.1:${port}` };
}

/** Runs the shipped configuration, on plain HTTP and with no admin port. */
export async function startCaddy(caddy: string, upstream: number): Promise<{ url: string }> {
  const HOME = scratchFolder();
  const url = `http://127.0.0.1:${await freePort()}`;
  const shipped = readFileSync(new URL('../../../../deploy/Caddyfile', import.meta.url), 'utf8')
    .replace('games.example.org {', `${url} {\nbind 127.0.0.1`)
    .replace(':3000', `:${upstream}`);
  writeFileSync(join(HOME, 'Caddyfile'), `{\nadmin off\n}\n${shipped}`);
  await new Daemon([caddy, 'run'], /serving initial configuration/, { cwd: HOME, env: { HOME } }).start();
  return { url };
}
