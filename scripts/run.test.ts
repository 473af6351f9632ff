import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { later, scratchFolder } from '../apps/server/src/testing/scratch.ts';

const ROOT = join(import.meta.dirname, '..');

test.each([
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('under Node %s the scripts exit with %i', (value, status) => {
  const pretence = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${value}'})`;
  const result = spawnSync(process.execPath, ['--import', pretence, 'scripts/run.js'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect([result.status, result.stderr.includes('Node 24 is recommended')]).toEqual([status, status === 1]);
});

test.skipIf(process.platform === 'win32')('SIGTERM to npm start stops the server', async () => {
  const env = { ...process.env, HOST: '127.0.0.1', PORT: '0', DATA_DIR: scratchFolder() };
  const npm = spawn('npm', ['start'], { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'ignore'] });
  let output = '';
  npm.stdout.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 100_000 }).toContain('"Listening"');
  let running = true;
  later(() => running && process.kill(Number(/"pid":(\d+)/.exec(output)[1])));
  npm.kill('SIGTERM');
  // The pipe closes only when the server, which shares it, has ended too.
  await once(npm.stdout, 'close');
  running = false;
  expect(output).toContain('"Stopping"');
});
