// What the npm scripts do. Each installs and builds as far as it needs to.
import { spawn, spawnSync } from 'node:child_process';
import { build, ENV, install, installPeers, ROOT, sh, together } from './workspace.js';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
// The build's tools ask for this much.
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Tableside needs Node 22.12 or later, or 20.19, and this is ${process.versions.node}. Node 24 is recommended.`,
  );
  process.exit(1);
}

const [task = ''] = process.argv.splice(2, 1);

/**
 * Runs a TypeScript file with this task's own arguments.
 * @param {string} file
 * @returns {void}
 */
function runScript(file) {
  const args = ['--import', 'tsx', file, ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 1;
}

/**
 * npm passes a signal on to its shell, which may end without passing it further.
 * @returns {void}
 */
function stopWithParent() {
  const { ppid } = process;
  setInterval(() => process.ppid !== ppid && process.emit('SIGTERM'), 500).unref();
}

/**
 * Formatting, lint, types and unused code. The examples' types come from the build.
 * @returns {Promise<void>}
 */
async function check() {
  build();
  await together([
    'eslint --max-warnings 0 && tsc && tsc -p apps/web/worker',
    'prettier --check --log-level warn . && knip && cd apps/web && npm exec --no -- svelte-check --fail-on-warnings',
  ]);
}

/** @type {Record<string, () => unknown>} */
const TASKS = {
  build,
  start() {
    if (process.env.npm_lifecycle_event === 'start') stopWithParent();
    // npm keeps a flag for itself unless two dashes come before it, and PowerShell drops those.
    if (process.env.npm_config_share) process.env.SHARE = process.env.npm_config_share;
    build();
    return import(new URL('../bin/tableside.js', import.meta.url).href);
  },
  check,
  async test() {
    await check();
    sh('vitest run');
    sh('npm exec --no -- playwright test --grep-invert @busy', { cwd: 'e2e' });
    sh('npm exec --no -- playwright test --grep @busy --workers 100%', { cwd: 'e2e' });
  },
  bench() {
    build();
    installPeers();
    sh('tsc -p bench/peers');
    runScript('bench/src/main.ts');
  },
  screens() {
    build();
    runScript('e2e/screens/main.ts');
  },
  dev() {
    install();
    const commands = [
      'tsx watch --clear-screen=false apps/server/src/cli/main.ts',
      'npm exec --no --prefix apps/web -- vite apps/web',
    ];
    // Rooms made with unfinished code are kept apart from real ones, and links lead to Vite, which has the pages.
    const env = { DATA_DIR: 'node_modules/.cache/dev-data', PUBLIC_URL: 'http://localhost:5173', ...ENV };
    for (const command of commands) spawn(command, { cwd: ROOT, env, shell: true, stdio: 'inherit' });
  },
  format() {
    install();
    sh('prettier --write --log-level warn .');
  },
  // npm runs this when it packs or installs from git. So does any install in the checkout, which needs no build.
  prepare() {
    const byPnpm =
      process.env.npm_config_user_agent?.startsWith('pnpm') && process.env.npm_command !== 'pack';
    if (!process.env.TABLESIDE_NESTED && !byPnpm) build();
  },
};

await TASKS[task]?.();
