// These scripts run before anything is installed, so they are plain JavaScript and import only Node.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** npm hands its own flags to scripts. These would send a nested install to the wrong place. */
const INHERITED = /^npm_config_(global|prefix|local_prefix|location|omit|include|production|dry_run)$/i;

/** @type {NodeJS.ProcessEnv} */
export const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !INHERITED.test(name) && name.toUpperCase() !== 'PATH'),
  ),
  PATH: [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
  TABLESIDE_NESTED: '1',
};

/**
 * Runs a shell command, and ends this process if it fails. What it prints goes to standard error
 * when `aside` is set, so that `npm pack` prints only the name of its file.
 * @param {string} command
 * @param {{ cwd?: string, aside?: boolean }} [options]
 * @returns {void}
 */
export function sh(command, { cwd = '.', aside = false } = {}) {
  const { status } = spawnSync(command, {
    cwd: join(ROOT, cwd),
    env: ENV,
    shell: true,
    stdio: ['inherit', aside ? 2 : 1, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs shell commands side by side, and ends this process if any has failed.
 * @param {string[]} commands
 * @returns {Promise<void>}
 */
export async function together(commands) {
  const children = commands.map((command) =>
    spawn(command, { cwd: ROOT, env: ENV, shell: true, stdio: 'inherit' }),
  );
  const endings = await Promise.all(children.map((child) => once(child, 'exit')));
  if (endings.some(([status]) => status !== 0)) process.exit(1);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).filter((name) => name !== 'node_modules');
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/**
 * Does the work unless its inputs are the same as when the stamp was written.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} work
 * @returns {void}
 */
function unlessFresh(stamp, inputs, work) {
  // Under another Node, pnpm may have left out packages that this one needs.
  const hash = createHash('sha256').update(process.version);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(join(ROOT, file)));
  const digest = hash.digest('hex');
  const path = join(ROOT, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  work();
  writeFileSync(path, digest);
}

/**
 * @param {string} folder
 * @param {string} flags
 * @returns {void}
 */
function installIn(folder, flags = '') {
  const pnpm = /"packageManager": "(.+)"/.exec(readFileSync(join(ROOT, 'package.json'), 'utf8'))?.[1];
  const command = `npx --yes ${pnpm} install --frozen-lockfile --prod=false --config.confirm-modules-purge=false`;
  unlessFresh(join(folder, 'node_modules/.installed'), [join(folder, 'pnpm-lock.yaml')], () =>
    sh(`${command} ${flags}`, { cwd: folder, aside: true }),
  );
}

export const install = () => installIn('.');

/** The servers that the benchmark compares with. */
export const installPeers = () => installIn('bench/peers', '--ignore-workspace --ignore-scripts');

/** @returns {void} */
export function build() {
  install();
  unlessFresh('dist/.built', ['apps', 'packages', 'scripts', 'package.json', 'pnpm-lock.yaml'], () =>
    sh('tsx scripts/build.ts', { aside: true }),
  );
}
