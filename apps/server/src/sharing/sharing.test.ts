// The built server, with stand-ins for the tunnel programs and their services.
import { once } from 'node:events';
import { request } from 'node:http';
import { request as requestTls } from 'node:https';
import { text } from 'node:stream/consumers';
import { Api, TournamentApi } from '@tableside/client';
import { expect, test } from 'vitest';
import { BIN, spawnServer } from '../testing/daemon.ts';
import { connect, must, openRoom, playUntil } from '../testing/table.ts';
import { serveTls } from '../testing/tls.ts';
import { TunnelService } from '../testing/tunnel-service.ts';

const SOON = { timeout: 30_000 };
const infoOf = async ({ url }) => must(await new Api(url).server());
const whenShared = (server, service) =>
  expect.poll(async () => (await infoOf(server)).url === service.url, SOON).toBe(true);

async function shared(settings = {}, service?: TunnelService) {
  service ??= (await TunnelService.start()).install('cloudflared');
  const server = await spawnServer({ ...service.settings, ...settings }, [process.execPath, BIN, '--share']);
  await whenShared(server, service);
  return { server, service };
}

/** Unlike `fetch`, it sends any header, and from any address of loopback. */
async function ask(url: string, options = {}) {
  const asking = (url.startsWith('https') ? requestTls : request)(url, { family: 4, ...options }).end();
  const [response] = await once(asking, 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('--share waits until the address leads here, prints it with a QR code, and visitors play a match through it', async () => {
  const service = (await TunnelService.start()).install('cloudflared');
  service.warming = 1;
  const { server } = await shared({}, service);
  expect(server.output).toContain(`For friends anywhere: ${service.url}/`);
  expect(server.output).toMatch(/[█▀▄]{5}/);
  expect(server.output).toMatch(/Keep this machine awake[^]*Cloudflare carries the traffic, and can see/);

  const { code, tokens } = await openRoom(server.url, 'deep-sea', 1);
  const { token } = must(await new Api(service.url).join(code, { name: 'Ben' }));
  const players = [await connect(server.url, code, tokens[0]), await connect(service.url, code, token)];
  must(await players[0].send({ type: 'start' }));
  await players[1].until(({ room }) => room.status === 'playing');
  await playUntil(players, ({ winners }) => winners);
  expect((await ask(`${server.url}/r/${code}`)).body).toContain(
    `content="${service.url}/pictures/deep-sea.png"`,
  );
});

test('visitors create nothing and read no metrics, whatever they claim, and the host needs no key', async () => {
  const { server, service } = await shared();
  const room = { game: 'dots', name: 'Eve' };
  expect((await new Api(service.url).createRoom(room)).error).toMatchObject({
    code: 'unauthorized',
    reason: 'joins-only',
  });
  expect((await new Api(service.url).createRoom({ ...room, createKey: 'guess' })).ok).toBe(false);
  expect((await new TournamentApi(service.url).create({ ...room, rounds: 1 })).error.code).toBe(
    'unauthorized',
  );
  const headers = { host: `localhost:${server.port}`, 'x-forwarded-for': '127.0.0.1' };
  for (const path of ['/metrics', '/METRICS/'])
    expect((await ask(service.url + path, { headers })).status).toBe(404);
  const told = JSON.parse((await ask(`${service.url}/api/server`, { headers })).body);
  expect([told.joinsOnly, told.switchUrl]).toEqual([true, undefined]);

  expect((await new Api(server.url).createRoom(room)).ok).toBe(true);
  expect((await ask(`${server.url}/metrics`)).status).toBe(200);
});

test('each visitor has limits of their own, which no forged address gets round, and a key still works', async () => {
  const { server, service } = await shared({ RATE_LIMIT: 'on', ADMIN_KEY: 'admin', CREATE_KEY: 'create' });
  let forged = 0;
  const guess = async (url, localAddress) => {
    const headers = { authorization: 'Bearer wrong', 'x-forwarded-for': `203.0.113.${++forged}` };
    return (await ask(`${url}/api/admin/status`, { localAddress, headers })).status;
  };
  for (const [url, from] of [
    [service.url, '127.0.0.2'],
    [server.url, '127.0.0.3'],
  ]) {
    for (let tries = 0; tries < 10; tries++) expect(await guess(url, from)).toBe(401);
    expect(await guess(url, from)).toBe(429);
  }
  expect(await guess(service.url, '127.0.0.4')).toBe(401);
  expect((await new Api(service.url).createRoom({ game: 'dots', name: 'Ben', createKey: 'create' })).ok).toBe(
    true,
  );
});

test('a tunnel that dies is started again, and its new address is announced', async () => {
  const { server, service } = await shared();
  const first = service.url;
  service.dropPrograms();
  await expect.poll(async () => (await infoOf(server)).url).toBe(server.url);
  await expect.poll(() => service.url, SOON).not.toBe(first);
  await whenShared(server, service);
  expect(server.output).toMatch(/The tunnel ended: failed to request[^]*The address has changed/);
  expect(server.output.match(/can see all of it/g)).toHaveLength(1);
});

test.each(['SIGINT', 'SIGKILL'])(
  'a command that has started others ends with the server, at %s',
  async (signal) => {
    const service = await TunnelService.start();
    const SHARE_COMMAND = `trap '' TERM; ${service.commandOf('other')} --to {port}; true`;
    const server = await spawnServer({ ...service.settings, SHARE_COMMAND });
    await whenShared(server, service);
    await server.stop(signal);
    await expect.poll(() => service.running).toBe(0);
  },
);

test("Tailscale's request for permission is passed on, and is not taken for the address", async () => {
  const service = (await TunnelService.start()).install('tailscale');
  let allow;
  service.permission = new Promise((resolve) => (allow = resolve));
  const server = await spawnServer({ ...service.settings, SHARE: 'on' });
  await expect
    .poll(() => server.output)
    .toContain('allow the tunnel: https://login.tailscale.com/f/funnel?node=n1');
  allow();
  await whenShared(server, service);
});

test('an address that leads to another server is never given out', async () => {
  let asked = 0;
  const other = await serveTls((_, response) => response.end(String(++asked)));
  const { settings } = await TunnelService.start();
  const server = await spawnServer({ ...settings, SHARE_COMMAND: `echo ${other.url} {port}; read line` });
  await expect.poll(() => asked).toBeGreaterThan(1);
  expect((await infoOf(server)).url).toBe(server.url);
  expect(server.output).not.toContain('For friends anywhere');
});

test('with nothing installed it says how to install something, and goes on serving', async () => {
  const { settings } = await TunnelService.start();
  const server = await spawnServer({ ...settings, SHARE: 'cloudflared' });
  expect(server.output).toMatch(/cloudflared, which is not installed[^]*(curl|brew|winget) /);
  expect((await openRoom(server.url)).code).toHaveLength(6);
});

test('without sharing, the terminal says that the link is for the same Wi-Fi, and how to go further', async () => {
  const home = await spawnServer({ PUBLIC_URL: 'http://192.168.1.20:3000' });
  expect(home.output).toMatch(/192\.168\.1\.20:3000\/ +\(same Wi-Fi only\)[^]*npm start -- --share/);
  expect((await spawnServer({ PUBLIC_URL: 'https://games.example.org' })).output).not.toMatch(
    /Wi-Fi|--share/,
  );
});

test("the switch is on a port that no proxy leads to, and obeys only the server's own pages", async () => {
  const service = (await TunnelService.start()).install('cloudflared');
  const server = await spawnServer(service.settings);
  const switchFor = async (headers) =>
    JSON.parse((await ask(`${server.url}/api/server`, { headers })).body).switchUrl;
  for (const headers of [
    { 'x-forwarded-for': '203.0.113.1' },
    { host: 'games.example.org' },
    { host: 'localhost:1' },
  ])
    expect(await switchFor(headers)).toBeUndefined();
  const url = await switchFor({});
  expect(new URL(url).port).not.toBe(String(server.port));

  for (const origin of [
    'https://other.example',
    'http://localhost:1',
    `http://other.example:${server.port}`,
    'null',
    '',
  ])
    expect((await ask(url, { method: 'PUT', headers: { origin } })).status).toBe(403);
  const press = async (method) =>
    JSON.parse((await ask(url, { method, headers: { origin: server.url } })).body).status;
  expect(await press('GET')).toBe('off');

  expect(await Promise.all([press('PUT'), press('PUT')])).toEqual(['opening', 'opening']);
  await whenShared(server, service);
  expect(await press('DELETE')).toBe('off');
  await expect.poll(() => service.running).toBe(0);
  expect([(await infoOf(server)).shared, service.started.length]).toEqual([false, 1]);
  await press('PUT');
  await expect.poll(async () => (await infoOf(server)).shared, SOON).toBe(true);
});
