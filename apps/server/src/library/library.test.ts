import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { BIN, spawnServer } from '../testing/daemon.ts';
import { editGame, gamesFolder, inApply, lineIn, TOOLS } from '../testing/outside.ts';
import { findProgram } from '../testing/programs.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { serve } from '../testing/serve.ts';
import { startPostgres } from '../testing/services.ts';
import { SkippingClock } from '../testing/skipping-clock.ts';
import { connect, must, seatTable, startTable } from '../testing/table.ts';
import { openTournament } from '../testing/tournament.ts';
import { Compiler } from './compiler.ts';

const take = (count) => ({ type: 'take', count });
/** Each pebble counts twice, so a match under these rules cannot be taken for one under the old. */
const DOUBLED = {
  'rules/game.ts': ['at(state.taken, seat) + move.count', 'at(state.taken, seat) + 2 * move.count'],
};

async function playMove(players, count = 1) {
  await Promise.all(players.map((player) => player.sync()));
  return players[players[0].snapshot.view.turn].move(take(count));
}

async function playToEnd(players) {
  while (!(await players[0].sync(), players[0].snapshot.winners)) must(await playMove(players, 3));
}

const rejoin = ({ url }, { code, tokens }) => Promise.all(tokens.map((token) => connect(url, code, token)));
const idsOn = async ({ api }) => must(await api.games()).map(({ id }) => id);
const pageOf = async ({ url }) => (await fetch(url)).text();

async function restart(server, env = {}, options = {}) {
  await server.close();
  return serve(options, { DATA_DIR: server.folder, ...env });
}

function verify(record, ...flags) {
  const file = join(scratchFolder(), 'match.json');
  writeFileSync(file, JSON.stringify(record));
  const env = { DATA_DIR: scratchFolder() };
  const { stdout, stderr } = spawnSync(process.execPath, [BIN, 'verify', file, ...flags], {
    env,
    encoding: 'utf8',
  });
  return stdout + stderr;
}

describe('a folder of games', () => {
  test('has its faulty games named by file and line, its strays ignored, and the others served', async () => {
    const GAMES = gamesFolder({
      good: {},
      broken: inApply('const = 1;'),
      newer: { 'game.json': '{ "interface": 99 }' },
      thief: { 'rules/about.ts': ["'thief'", "'dots'"] },
      throws: { 'index.ts': ['export const', 'null.boom;\nexport const'] },
    });
    cpSync(join(GAMES, 'good'), join(GAMES, 'a copy of good'), { recursive: true, verbatimSymlinks: true });
    for (const stray of ['.git', 'sketches', 'good/.idea']) mkdirSync(join(GAMES, stray));
    for (const stray of ['.DS_Store', 'notes.txt', 'index.ts', 'good/notes.docx', 'good/ui/Old copy.svelte'])
      writeFileSync(join(GAMES, stray), '<{');

    cpSync(join(GAMES, 'good'), join(GAMES, 'unpacked/deep'), { recursive: true, verbatimSymlinks: true });

    const server = await spawnServer({ GAMES, ADMIN_KEY: 'key' });
    const games = await (await fetch(`${server.url}/api/games`)).json();
    expect(games.map(({ id }) => id)).toEqual(['dots', 'deep-sea', 'dragons-gold', 'good']);
    const status = await fetch(`${server.url}/api/admin/status`, {
      headers: { Authorization: 'Bearer key' },
    });
    const { gameFaults } = await status.json();
    const spots = [
      ['broken', 'rules/game.ts', 'const = 1'],
      ['newer', 'game.json', 'interface'],
      ['throws', 'index.ts', 'boom'],
      ['a copy of good', 'rules/about.ts', 'id:'],
      ['thief', 'rules/about.ts', 'id:'],
    ].map(([game, file, text]) => `${join(GAMES, game, file)}:${lineIn(join(GAMES, game), file, text)}`);
    expect(gameFaults.map((line) => line.split(': ')[0])).toEqual([join(GAMES, 'unpacked/deep'), ...spots]);
    for (const line of gameFaults) expect(server.output).toContain(line);

    // Its bots think in a thread, which has to find the game too.
    const { players } = await seatTable(server.url, 'good', 1);
    must(await players[0].send({ type: 'add-bot', level: 'strong' }));
    must(await players[0].send({ type: 'start' }));
    await players[0].until(({ view }) => view?.turn === 0);
    must(await players[0].move(take(1)));
    await players[0].until(({ view }) => view.taken[1] > 0);
    expect(server.output).not.toContain('A bot failed');

    await server.stop();
    expect((await spawnServer({ DATA_DIR: server.folder })).output).toMatch(/not now: Good\..*--games/s);
  });

  test('that is not there stops the start, and says so', async () => {
    await expect(spawnServer({ GAMES: join(scratchFolder(), 'absent') })).rejects.toThrow(
      'there is no such folder',
    );
  });

  test('is compiled once, whatever its files end their lines with, and again after an upgrade', async () => {
    const GAMES = gamesFolder({ mine: {} });
    const compiled = [];
    const counting = (build) => {
      const compiler = new Compiler(TOOLS);
      return {
        compile: (source) => (compiled.push(build), compiler.compile(source)),
        digestOf: (source) => build + compiler.digestOf(source),
        close: () => compiler.close(),
      };
    };
    let server = await serve({ compiler: counting('old') }, { GAMES });
    const table = await startTable(server.url, 'mine', 2);
    for (const file of readdirSync(join(GAMES, 'mine/rules')).map((name) => join(GAMES, 'mine/rules', name)))
      writeFileSync(file, `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
    server = await restart(server, { GAMES }, { compiler: counting('old') });
    expect(compiled).toEqual(['old']);
    server = await restart(server, {}, { compiler: counting('new') });
    await playToEnd(await rejoin(server, table));
    expect(compiled).toEqual(['old', 'new']);
  });

  test('adds nothing to the page of a server that has never had one', async () => {
    const lean = readFileSync(join(TOOLS, '../web/index.html'), 'utf8');
    const [, script] = /src="(.*?)"/.exec(lean);
    expect(await pageOf(await serve({}, { GAMES: scratchFolder() }))).toContain(script);
    expect(await pageOf(await serve({}, { GAMES: gamesFolder({ mine: {} }) }))).not.toContain(script);
  });

  test('is served to pages compiled, and none of its other files is', async () => {
    const server = await serve({}, { GAMES: gamesFolder({ mine: { 'secrets.json': '{}' } }) });
    const [, folder] = /href="(games\/\w+)\/lid\.js"/.exec(await pageOf(server));
    const statusOf = async (path) => (await fetch(`${server.url}/${path}`)).status;
    const paths = [
      'lid.js',
      'styles.css',
      'secrets.json',
      'rules/game.ts',
      '..%2F..%2Findex.html',
      'constructor',
    ];
    expect(await Promise.all(paths.map((path) => statusOf(`${folder}/${path}`)))).toEqual([
      200, 200, 404, 404, 404, 404,
    ]);
    expect(await Promise.all(['games/%00/lid.js', 'games/editions/none'].map(statusOf))).toEqual([404, 404]);
  });
});

describe('a game that is edited', () => {
  test('finishes its match under the old rules, plays the next under the new, and has both records verify', async () => {
    const GAMES = gamesFolder({ mine: {} });
    let server = await serve({}, { GAMES });
    const table = await startTable(server.url, 'mine', 2);
    must(await playMove(table.players));
    editGame(join(GAMES, 'mine'), DOUBLED);
    server = await restart(server, { GAMES });
    const players = await rejoin(server, table);
    must(await playMove(players));
    expect(players[1].snapshot.view.taken).toEqual([1, 1]);
    await playToEnd(players);
    must(await players[0].send({ type: 'start' }));
    must(await playMove(players));
    expect(players[0].snapshot.view.taken).toEqual([2, 0]);
    await playToEnd(players);

    const [old, fresh] = await Promise.all(
      [1, 2].map(async (n) => must(await server.api.record(table.code, n))),
    );
    expect(verify(fresh, '--games', GAMES)).toMatch(/^Verified/);
    expect(verify(old, '--games', GAMES, '--data-dir', server.folder)).toMatch(/^Verified(?![^]*edited)/);
    expect(verify(old, '--games', GAMES)).toMatch(/^Not verified[^]*has been edited since/);
    expect(verify(old)).toMatch(/^Not verified[^]*--games/);
    expect(verify({ ...old, edition: fresh.edition }, '--games', GAMES)).toContain('altered');
  });

  test('in its words alone keeps its edition, and a match in progress gets the new screens', async () => {
    const GAMES = gamesFolder({ mine: {} });
    let server = await serve({}, { GAMES });
    const { edition } = (await startTable(server.url, 'mine', 2)).players[0].snapshot.room.match;
    editGame(join(GAMES, 'mine'), { 'words/en.json': ['what you dare', 'your courage'] });
    server = await restart(await restart(server, { GAMES }));
    expect(await (await fetch(`${server.url}/games/editions/${edition}`)).text()).toContain('your courage');
  });

  test('starts without an option that it has lost', async () => {
    const GAMES = gamesFolder({
      mine: { 'rules/game.ts': ['strictObject({})', 'strictObject({ size: z.int().default(1) })'] },
    });
    let server = await serve({}, { GAMES });
    const table = await seatTable(server.url, 'mine', 2, { size: 5 });
    editGame(join(GAMES, 'mine'), { 'rules/game.ts': ['{ size: z.int().default(1) }', '{}'] });
    server = await restart(server, { GAMES });
    must(await (await rejoin(server, table))[0].send({ type: 'start' }));
  });

  test("to refuse a tournament's options says so, and uses up no round", async () => {
    const GAMES = gamesFolder({
      mine: { 'rules/game.ts': ['strictObject({})', 'object({ size: z.int().default(1) })'] },
    });
    const server = await serve({}, { GAMES });
    const cup = await openTournament(server.url, 2, { game: 'mine', options: { size: 9 } });
    editGame(join(GAMES, 'mine'), { 'rules/game.ts': ['.default(1)', '.max(5).default(1)'] });
    await restart(server, { GAMES, PORT: String(server.port) });
    expect((await cup.start(1)).error.reason).toBe('game-withdrawn');
  });
});

describe('a game that is removed', () => {
  test('and whose screens an upgrade has broken still has its room open and its match finished', async () => {
    let server = await serve({}, { GAMES: gamesFolder({ mine: {} }) });
    const table = await startTable(server.url, 'mine', 2);
    const breaking = "UPDATE games SET digest = 'old', source = replace(source, '</Layout>', '</Gone>')";
    await server.context.services.store.change([[breaking, []]]);
    server = await restart(server);
    await playToEnd(await rejoin(server, table));
    const { edition } = must(await server.api.record(table.code, 1));
    expect(await (await fetch(`${server.url}/games/editions/${edition}`)).text()).toContain(
      'no longer compile',
    );
  });

  test('has its match finished by people and bots, and its room opens with its history and takes another game', async () => {
    const GAMES = gamesFolder({ mine: {} });
    let server = await serve({}, { GAMES });
    const table = await seatTable(server.url, 'dots', 2);
    for (const command of [
      { type: 'configure', game: 'mine' },
      { type: 'add-bot', level: 'easy' },
      { type: 'start' },
    ])
      must(await table.players[0].send(command));
    rmSync(join(GAMES, 'mine'), { recursive: true });
    server = await restart(server, { GAMES });
    expect(await idsOn(server)).not.toContain('mine');
    let players = await rejoin(server, table);
    while (!(await players[0].until(({ view, winners }) => winners ?? view.turn < 2)).winners) {
      must(await playMove(players, 3));
      await players[0].sync();
    }

    server = await restart(server);
    players = await rejoin(server, table);
    expect(players[0].snapshot.room.history).toMatchObject([
      { game: 'mine', result: { winners: expect.any(Array) } },
    ]);
    expect(await (await fetch(`${server.url}/api/rooms/${table.code}/history.csv`)).text()).toContain(
      '"Mine"',
    );
    expect(verify(must(await server.api.record(table.code, 1)), '--data-dir', server.folder)).toMatch(
      /^Verified/,
    );
    expect((await players[0].send({ type: 'start' })).error.reason).toBe('game-gone');
    for (const command of [{ type: 'configure' }, { type: 'configure', game: 'deep-sea' }, { type: 'start' }])
      must(await players[0].send(command));
  });

  test('leaves its tournament able to finish its round and to end', async () => {
    const GAMES = gamesFolder({ mine: {} });
    const first = await serve({}, { GAMES });
    const cup = await openTournament(first.url, 2, { game: 'mine', options: {} });
    must(await cup.start(1));
    await restart(first, { PORT: String(first.port) });
    const [[{ room }]] = (await cup.read()).tables;
    must(await cup.send({ type: 'finish-table', table: room }));
    await expect.poll(async () => (await cup.read()).tables[0][0].result).toBeTruthy();
    expect((await cup.start(2)).error.reason).toBe('game-withdrawn');
    must(await cup.send({ type: 'end' }));
  });
});

describe('a game that throws', () => {
  test.each([
    ['in a move', inApply('if (move.count === 2) throw new Error("boom");'), 'boom'],
    [
      'in the view that follows a move',
      {
        'rules/game.ts': [
          'taken: state.taken }',
          'taken: state.taken, odd: state.taken[0] === 2 && null.boom }',
        ],
      },
      'odd:',
    ],
    [
      'in a refusal',
      {
        'rules/game.ts': [
          '  refusal,',
          '  refusal: (view, seat, move) => (move.count === 2 ? null.boom : refusal(view, seat)),',
        ],
      },
      'boom',
    ],
    ['by changing its state', inApply('if (move.count === 2) state.taken[seat] += 100;'), '+= 100'],
  ])('%s has that move refused, its line logged, and the match go on', async (_, edits, text) => {
    const GAMES = gamesFolder({ mine: edits });
    const server = await serve({}, { GAMES });
    const { players } = await startTable(server.url, 'mine', 2);
    expect((await playMove(players, 2)).error).toMatchObject({ code: 'internal', reason: 'game-threw' });
    expect(server.logged.join()).toContain(
      `mine/rules/game.ts:${lineIn(join(GAMES, 'mine'), 'rules/game.ts', text)}`,
    );
    await playToEnd(players);
    expect(Math.max(...players[0].snapshot.view.taken)).toBeLessThan(25);
  });

  test('as a table is set up has that table count for nobody, and the tournament go on', async () => {
    const GAMES = gamesFolder({ mine: { 'rules/game.ts': ['15 + random.below(11)', 'null.boom'] } });
    const cup = await openTournament((await serve({}, { GAMES })).url, 2, { game: 'mine', options: {} });
    must(await cup.start(1));
    await expect.poll(async () => (await cup.read()).tables[0][0].status).toBe('void');
    must(await cup.start(2));
  });

  test('or whose bot never answers, is asked once, and then played at random', async () => {
    const think = vi.fn(() => Promise.reject(new DOMException('Too slow', 'AbortError')));
    const server = await serve(
      { thinker: { think, close: async () => {} } },
      { GAMES: gamesFolder({ mine: {} }) },
    );
    const [host] = (await seatTable(server.url, 'mine', 1)).players;
    for (const command of [{ type: 'add-bot', level: 'easy' }, { type: 'start' }])
      must(await host.send(command));
    for (const taken of [0, 1, 2]) {
      await host.until(({ view }) => view?.turn === 0 && view.taken[0] === taken);
      must(await host.move(take(1)));
    }
    expect(think).toHaveBeenCalledOnce();
  });

  test.each([
    ['a wait on a seat that is not there', { 'rules/game.ts': ['waitingOn: [turn]', 'waitingOn: [2]'] }],
    ['too few scores', { 'rules/game.ts': ['scores: (state) => state.taken', 'scores: () => []'] }],
    [
      'a view that cannot be sent',
      { 'rules/game.ts': ['taken: state.taken }', 'taken: state.taken, big: 1n }'] },
    ],
    ['a status of the wrong shape', { 'rules/game.ts': ['waitingOn: [turn]', 'waitingOn: turn'] }],
  ])('or gives %s, cannot start, and leaves the lobby as it was', async (_, edits) => {
    const server = await serve({}, { GAMES: gamesFolder({ mine: edits }) });
    const { players } = await seatTable(server.url, 'mine', 2);
    expect((await players[0].send({ type: 'start' })).error.reason).toBe('game-threw');
    for (const command of [{ type: 'configure', game: 'deep-sea' }, { type: 'start' }])
      must(await players[0].send(command));
  });

  test("at every bot's move has its match ended, and the room is told why", async () => {
    const clock = new SkippingClock();
    const server = await serve(
      { clock },
      { GAMES: gamesFolder({ mine: inApply('if (seat === 1) throw 1;') }) },
    );
    const {
      players: [host],
    } = await seatTable(server.url, 'mine', 1);
    for (const command of [{ type: 'add-bot', level: 'easy' }, { type: 'start' }])
      must(await host.send(command));
    must(await playMove([host]));
    await expect.poll(async () => (await clock.skip(500), host.snapshot.room.status)).toBe('lobby');
    expect(host.snapshot.log.at(-1)).toMatchObject({ kind: 'spoiled' });
    must(await host.send({ type: 'start' }));
  });

  test('as its log is read again loses that match, and not the room', async () => {
    const GAMES = gamesFolder({ mine: inApply('if (globalThis.isSecondRun) throw 1;') });
    let server = await serve({}, { GAMES });
    const table = await startTable(server.url, 'mine', 2);
    for (const count of [1, 2]) must(await playMove(table.players, count));
    must(await table.players[0].send({ type: 'chat', text: 'Still here' }));
    try {
      globalThis.isSecondRun = true;
      server = await restart(server, { GAMES });
      const [host] = await rejoin(server, table);
      expect(host.snapshot).toMatchObject({ room: { status: 'lobby' }, chat: [{ text: 'Still here' }] });
      for (const command of [{ type: 'configure', game: 'deep-sea' }, { type: 'start' }])
        must(await host.send(command));
    } finally {
      delete globalThis.isSecondRun;
    }
  });
});

const initdb = findProgram('postgres');

test.skipIf(!initdb)(
  'servers with different games say so, and each carries on the matches of the other',
  async () => {
    const clock = new SkippingClock();
    const env = { DATABASE_URL: (await startPostgres(initdb)).url };
    const one = await serve({ clock }, { ...env, GAMES: gamesFolder({ both: {}, edited: {} }) });
    const other = await serve(
      { clock },
      { ...env, GAMES: gamesFolder({ both: {}, edited: DOUBLED, extra: {} }) },
    );
    await expect
      .poll(
        async () => (
          await clock.skip(500),
          [one, other].map(({ context }) => context.gameDifferences().length)
        ),
      )
      .toEqual([2, 2]);
    expect(one.logged.filter((line) => line.includes('different games'))).toEqual([
      expect.stringMatching(/edited.*has other rules on another server.*extra.*is missing on this server/),
    ]);
    expect(await pageOf(one)).toContain('Extra');

    const { code, tokens, players } = await seatTable(other.url, 'extra', 2);
    const elsewhere = await connect(one.url, code, tokens[1]);
    must(await players[0].send({ type: 'start' }));
    await playToEnd([players[0], elsewhere]);

    await other.close();
    await expect.poll(async () => (await clock.skip(500), one.context.gameDifferences())).toEqual([]);
  },
);
