import { spawnSync } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, test } from 'vitest';
import { findProgram } from '../testing/programs.ts';
import { rawSocket } from '../testing/raw.ts';
import { later } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { startCaddy, startNginx } from '../testing/services.ts';
import { connect, must, openRoom, playOne, startTable } from '../testing/table.ts';

const PROXIES = {
  nginx: (program, port) => startNginx(program, [port]),
  caddy: startCaddy,
};

for (const [name, start] of Object.entries(PROXIES)) {
  const program = findProgram(name);
  test.skipIf(!program)(
    `the configuration for ${name} carries a match over WebSockets, and hides the metrics`,
    async () => {
      const { url } = await start(program, (await serve({}, { TRUST_PROXY: '1' })).port);
      const { code, players } = await startTable(url);
      await playOne(players);
      await rawSocket(url, code, undefined, { extraHeaders: { origin: url } });
      for (const path of ['/metrics', '/metrics/', '/Metrics', '/METRICS/?a', '/games/metrics'])
        expect([path, (await fetch(url + path)).status]).toEqual([path, 404]);
    },
  );
}

/** A name server on loopback, which answers every question with one address, to be kept for a second. */
async function nameServer(addressNow) {
  const socket = createSocket('udp4', (query, { port }) => {
    const header = [...query.subarray(0, 2), 0x81, 0x80, 0, 1, 0, 1, 0, 0, 0, 0];
    const answer = [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 1, 0, 4, ...addressNow().split('.').map(Number)];
    socket.send(Buffer.from([...header, ...query.subarray(12), ...answer]), port, '127.0.0.1');
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  later(() => socket.close());
  return `127.0.0.1:${socket.address().port}`;
}

const nginx = findProgram('nginx');
const minorVersion = nginx && Number(/1\.(\d+)/.exec(spawnSync(nginx, ['-v']).stderr)[1]);

test.skipIf(!(minorVersion >= 28))(
  'a recent nginx follows a server that comes back at another address',
  async () => {
    let address = '127.0.0.1';
    const [first, resolver] = [await serve(), await nameServer(() => address)];
    const { url } = await startNginx(nginx, [], (config) =>
      config.replace('127.0.0.11', resolver).replaceAll(':3000', `:${first.port}`),
    );
    const status = async () => (await fetch(`${url}/healthz`)).status;
    await expect.poll(status).toBe(200);
    await first.close();
    address = '127.0.0.2';
    await serve({}, { HOST: address, PORT: String(first.port) });
    await expect.poll(status, { timeout: 15_000 }).toBe(200);
  },
);

test('behind a proxy that swallows the upgrade, a client goes over to polling', async () => {
  const server = await serve();
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const passed = request(server.url + url, { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(passed.on('error', () => outgoing.destroy()));
  });
  proxy.on('upgrade', (_, socket) => {
    socket.on('error', () => undefined);
    later(() => socket.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  later(() => proxy.close().closeAllConnections());
  const { code, tokens } = await openRoom(server.url);
  const client = await connect(`http://127.0.0.1:${proxy.address().port}`, code, tokens[0]);
  must(await client.send({ type: 'chat', text: 'through' }));
});
