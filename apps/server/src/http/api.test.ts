import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '@tableside/games';
import { replay } from '@tableside/rules';
import { expect, test } from 'vitest';
import { post, rawSocket, refused } from '../testing/raw.ts';
import { serve } from '../testing/serve.ts';
import { must, openRoom, playUntil, startTable } from '../testing/table.ts';

test('the games are listed, and the server says how it is', async () => {
  const { url, api } = await serve();
  expect(must(await api.games())[0]).toEqual({ id: 'dots', name: 'Dots', seats: { min: 4, max: 4 } });
  expect([(await fetch(`${url}/healthz`)).status, (await fetch(`${url}/readyz`)).status]).toEqual([200, 200]);
});

test('seats fill in order, a fifth person watches, and a code is read in any form', async () => {
  const { url, api } = await serve();
  const { code } = await openRoom(url, 'dots', 3);
  const typed = ` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase();
  expect(must(await api.join(typed, { name: 'Eye', role: 'spectator' })).seat).toBeNull();
  expect(must(await api.join(typed, { name: 'ana ' })).seat).toBe(3);
  expect(must(await api.join(typed, { name: 'Late' })).seat).toBeNull();
  expect(must(await api.room(typed)).seats.map(({ name }) => name)).toEqual(['Ana', 'Ben', 'Cleo', 'ana 2']);
});

test('a join retried with its key is the same member, even after a restart', async () => {
  const server = await serve();
  const { code } = await openRoom(server.url, 'dots', 1);
  const joins = await Promise.all([1, 2].map(() => server.api.join(code, { name: 'Ben', key: 'k' })));
  await server.close();
  const { api } = await server.again();
  expect([joins[1], await api.join(code, { name: 'Ben', key: 'k' })]).toEqual([joins[0], joins[0]]);
  expect(must(await api.room(code)).seats).toHaveLength(2);
});

test.each([
  [{ game: 'chess', name: 'A' }, 400, 'no game "chess"'],
  [{ game: 'dots', name: ' ' }, 400, 'visible'],
  [{ game: 'dots', name: 'A', options: { games: 11 } }, 400, '1 to 10'],
  [{ game: 'dots', name: 'A', options: { rule: 'hunt' } }, 400, 'rule'],
  ['{"game":', 400, 'JSON'],
  [{ game: 'dots', name: 'a'.repeat(17_000) }, 413, '16 kB'],
])('bad room %# is refused with its cause', async (body, status, words) => {
  const response = await post(`${(await serve()).url}/api/rooms`, body);
  expect([response.status, await response.json()]).toEqual([
    status,
    { error: refused('invalid', words).error },
  ]);
});

test('a wrong code or token is named, and tokens are stored only as hashes', async () => {
  const { url, api, folder } = await serve();
  const { code, tokens } = await openRoom(url);
  expect(await api.room('CCCCCC')).toEqual(refused('not-found', 'no room'));
  expect((await fetch(`${url}/r/CCCCCC`)).status).toBe(404);
  await expect(rawSocket(url, 'CCCCCC')).rejects.toMatchObject({ code: 'not-found' });
  for (const token of ['wrong', { a: 1 }])
    await expect(rawSocket(url, code, token)).rejects.toMatchObject({ code: 'unauthorized' });
  const stored = readFileSync(join(folder, 'tableside.db-wal'), 'latin1');
  expect([stored.includes('Cleo'), tokens.some((token) => stored.includes(token))]).toEqual([true, false]);
});

test('a browser gets the page at any address, and a program gets JSON where there is none', async () => {
  const { url } = await serve();
  const { code } = await openRoom(url);
  const get = async (path, accept) => {
    const { status, headers } = await fetch(url + path, { headers: { accept } });
    return `${status} ${headers.get('content-type').split(';')[0]}`;
  };
  for (const path of [`/r/${code}.`, `/r/${code})%20see%20you`, `/r/${code}/tv.`])
    expect(await get(path, 'text/html')).toBe('200 text/html');
  for (const path of ['/r/', '/r/%', '/nope', '/a/b/c'])
    expect(await get(path, 'text/html')).toBe('404 text/html');
  expect(await get('/nope', '*/*')).toBe('404 application/json');
  expect(await get('/api/nope', 'text/html')).toBe('404 application/json');
});

test('a record exists once its match is over, and verifies against the hash shown in the lobby', async () => {
  const { url, api } = await serve();
  const { code, players, tokens } = await startTable(url, 'dots', 4, { games: 1 });
  must(await players[1].send({ type: 'chat', text: 'whisper' }));
  expect(await api.record(code, 1)).toEqual(refused('not-found'));
  await playUntil(players, ({ winners }) => winners);
  const record = must(await api.record(code, 1));
  expect(replay(record, games, { commitment: players[0].snapshot.room.match.commitment }).ok).toBe(true);
  expect(record.luck.entropy).toHaveLength(4);
  expect(JSON.stringify(record)).not.toMatch(new RegExp(['whisper', ...tokens].join('|')));
});

test("a room's link unfurls with a title and a picture, and assets are compressed and cached for good", async () => {
  const { url } = await serve();
  const page = await (await fetch(`${url}/r/${(await openRoom(url)).code}`)).text();
  expect(page).toContain('og:title" content="Come and play Dots');
  expect((await fetch(/og:image" content="(.+?)"/.exec(page)[1])).headers.get('content-type')).toBe(
    'image/png',
  );
  const { headers } = await fetch(`${url}/${/assets\/[^"]+\.js/.exec(page)[0]}`, {
    headers: { 'accept-encoding': 'br' },
  });
  expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
    'br',
    'public, max-age=31536000, immutable',
  ]);
});

test('metrics count rooms, connections, commands by outcome, latencies and lag', async () => {
  const { url } = await serve();
  await (await startTable(url)).players[1].send({ type: 'pause' });
  const text = await (await fetch(`${url}/metrics`)).text();
  for (const line of [
    /^tableside_rooms 1$/m,
    /^tableside_connections 4$/m,
    /outcome="forbidden"} 1$/m,
    /command_seconds_count [1-9]/,
    /commit_seconds_count [1-9]/,
    /eventloop_lag_p99/,
  ]) {
    expect(text).toMatch(line);
  }
});
