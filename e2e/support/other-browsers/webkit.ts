import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { freePort, later, scratchFolder } from '@tableside/server/testing';
import type { Browser } from './browser.ts';

/** WebKitGTK, over WebDriver, on a display of its own. */
export async function startWebKit(program: string, xvfb: string): Promise<Browser> {
  const port = await freePort();
  const env = { ...process.env, HOME: scratchFolder(), WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  // The display, the driver and the browser form one process group, so that they end together.
  const group = spawn(xvfb, ['-a', '-s', '-screen 0 1400x900x24', program, `--port=${port}`], {
    env,
    stdio: 'ignore',
    detached: true,
  });
  later(() => process.kill(-group.pid, 'SIGTERM'));

  async function send(path: string, body: object) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
  const { sessionId } = await send('', { capabilities: {} });
  const command = (path: string, body: object) => send(`/${sessionId}/${path}`, body);
  return {
    open: (url) => command('url', { url }),
    perform: (actions) => command('actions', { actions }),
    evaluate: (expression) => command('execute/sync', { script: `return ${expression}`, args: [] }),
  };
}
