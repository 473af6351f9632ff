import { once } from 'node:events';
import { Daemon, freePort, later, scratchFolder } from '@tableside/server/testing';
import WebSocket from 'ws';
import type { Browser } from './browser.ts';

/** Firefox, over WebDriver BiDi. */
export async function startFirefox(program: string): Promise<Browser> {
  const [port, profile] = [await freePort(), scratchFolder()];
  const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', String(port)];
  await new Daemon(
    [program, ...flags],
    /WebDriver BiDi listening/,
    { env: { ...process.env, HOME: profile } },
    'SIGTERM',
  ).start();
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  later(() => socket.terminate());
  await once(socket, 'open');

  let lastId = 0;
  async function send(method: string, params: object) {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    for (;;) {
      const answer = JSON.parse(String((await once(socket, 'message'))[0]));
      if (answer.type === 'error') throw new Error(`${method}: ${answer.message}`);
      if (answer.id === id) return answer.result;
    }
  }

  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: { width: 1366, height: 650 } });
  return {
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    perform: (actions) => send('input.performActions', { context, actions }),
    async evaluate(expression) {
      const script = {
        expression: `JSON.stringify(${expression} ?? null)`,
        target: { context },
        awaitPromise: false,
      };
      const { result, exceptionDetails } = await send('script.evaluate', script);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
  };
}
