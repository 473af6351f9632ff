// What is stored of people, and where it can be taken.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api, PeopleApi } from '@tableside/client';
import { expect, test } from 'vitest';
import { BIN, spawnServer } from '../testing/daemon.ts';
import { FakeClock } from '../testing/fake-clock.ts';
import { deviceWith, newPerson } from '../testing/person.ts';
import { findProgram } from '../testing/programs.ts';
import { post, rawSocket } from '../testing/raw.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { startPostgres } from '../testing/services.ts';
import { connect, must } from '../testing/table.ts';
import { openTournament } from '../testing/tournament.ts';

const initdb = findProgram('postgres');
const tableside = (env, ...args) => spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8', env });

/** Ana has a room and a phone, and has signed her laptop out. */
async function history({ url }) {
  const laptop = await newPerson(url);
  const room = must(await new Api(url).createRoom({ game: 'dots', name: 'Ana', person: laptop.person }));
  const phone = await laptop.another();
  await phone.signOut(laptop);
  const { pass } = must(await new PeopleApi(url).issuePass(phone.person));
  return { laptop, room, phone, pass, token: (await phone.place(room.code)).token };
}

async function expectKept({ url }, { laptop, room, pass, token }) {
  expect((await connect(url, room.code, token)).snapshot.host).toBe(true);
  await expect(rawSocket(url, room.code, room.token)).rejects.toMatchObject({ reason: 'signed-out' });
  for (const way of [{ recovery: laptop.recovery }, { pass }]) {
    const added = deviceWith(url, must(await new PeopleApi(url).addDevice(way)).token);
    expect(await added.place(room.code)).toMatchObject({ role: 'host' });
  }
}

test('only hashes are stored or logged, and a backup has them all', async () => {
  const server = await spawnServer({ LOG_LEVEL: 'trace' });
  const ana = await history(server);
  const files = readdirSync(server.folder).map((file) => readFileSync(join(server.folder, file), 'latin1'));
  const { laptop, phone, room, pass, token } = ana;
  const secrets = [
    laptop.person,
    phone.person,
    room.token,
    token,
    pass,
    laptop.recovery,
    laptop.recovery.replaceAll('-', ''),
  ];
  expect(files.join()).toContain(room.code);
  expect(secrets.filter((secret) => [...files, server.output].join().includes(secret))).toEqual([]);

  const DATA_DIR = scratchFolder();
  expect(tableside({ DATA_DIR: server.folder }, 'backup', join(DATA_DIR, 'tableside.db')).status).toBe(0);
  await expectKept(await serve({}, { DATA_DIR }), ana);
});

test.skipIf(!initdb)(
  'people are copied to PostgreSQL, where the terminal can make a link for a host too',
  async () => {
    const [server, { url: DATABASE_URL }] = await Promise.all([serve(), startPostgres(initdb)]);
    const ana = await history(server);
    await server.close();
    expect(tableside({ DATA_DIR: server.folder }, 'copy', DATABASE_URL).status).toBe(0);
    const copy = await serve({}, { DATABASE_URL });
    await expectKept(copy, ana);
    const [, pass] = /#pass=(\w+)/.exec(tableside({ DATABASE_URL }, 'host-link', ana.room.code).stdout);
    expect(must(await copy.api.claim(ana.room.code, { pass })).seat).toBe(0);
  },
);

test('the terminal makes a link for a lost host while the server runs, with no key', async () => {
  const server = await spawnServer();
  const api = new Api(server.url);
  const env = { DATA_DIR: server.folder, PUBLIC_URL: 'https://games.example.org/club' };
  const [room, other] = [
    must(await api.createRoom({ game: 'dots', name: 'Ana', private: true })),
    await openTournament(server.url, 4),
  ];
  const made = tableside(env, 'host-link', `${server.url}/r/${room.code.toLowerCase()}`);
  const [link, pass] = made.stdout.split('\n')[0].split('#pass=');
  expect(link).toBe(`${env.PUBLIC_URL}/r/${room.code}`);
  expect((await other.api.claim(other.code, { pass })).ok).toBe(false);
  const { token } = must(await api.claim(room.code, { pass }));
  expect((await connect(server.url, room.code, token)).snapshot.host).toBe(true);

  must(await other.start(1));
  const faultOf = (code) => tableside(env, 'host-link', code).stderr;
  expect(faultOf((await other.read()).tables[0][0].room)).toContain("tournament's code");
  expect([faultOf('CCCCCC'), faultOf('hello')]).toEqual([
    expect.stringContaining('DATA_DIR'),
    expect.stringContaining('not the code'),
  ]);
});

test('the sweep takes a person once their last room has gone, and a list of places keeps no room alive', async () => {
  const clock = new FakeClock();
  const { url, api, context } = await serve({ clock });
  const [ana, ben] = [await newPerson(url), await newPerson(url)];
  must(await api.createRoom({ game: 'dots', name: 'Ana', person: ana.person }));
  must(await api.createRoom({ game: 'dots', name: 'Ben', person: ben.person, unhurried: true }));
  const after = async (hours) => {
    clock.suspendedMs += hours * 3_600_000;
    await clock.jump(3_600_000);
    return (await context.services.store.select(['SELECT count(*) FROM people', []]))[0][0];
  };
  expect([await after(20), (await ana.me()).places.length]).toEqual([2, 1]);
  expect([await after(5), (await ana.me()).places.length]).toEqual([2, 0]);
  expect([await after(25), (await ben.me()).places.length]).toEqual([1, 1]);
});

test("the cookie gives the device's token to the server's own pages, and does nothing else", async () => {
  const { url } = await serve();
  const ana = await newPerson(url);
  const me = await fetch(`${url}/api/people/me`, { headers: { authorization: `Bearer ${ana.person}` } });
  const set = me.headers.get('set-cookie');
  expect(set).toMatch(/Max-Age=\d{8};.*HttpOnly; SameSite=Strict/);
  const [cookie] = set.split(';');
  const trade = async (headers) =>
    (await (await post(`${url}/api/people/cookie`, {}, { cookie, ...headers })).json()).token;
  expect([
    await trade({ origin: url }),
    await trade({ origin: 'http://127.0.0.1:1' }),
    await trade({ 'content-type': 'text/plain' }),
  ]).toEqual([ana.person, null, null]);
  for (const route of ['me', 'me/passes', 'me/recovery'])
    expect((await post(`${url}/api/people/${route}`, {}, { cookie, origin: url })).status).toBe(401);
  await ana.signOut(ana);
  expect(await trade({ origin: url })).toBeNull();
});
