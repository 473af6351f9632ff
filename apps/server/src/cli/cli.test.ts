import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VERSION } from '../platform/version.ts';
import { BIN, spawnServer } from '../testing/daemon.ts';
import { scratchFolder } from '../testing/scratch.ts';
import { connect, playOne, startTable } from '../testing/table.ts';

const RECORD = join(import.meta.dirname, '../store/fixtures/v1/deep-sea.json');
const run = (...args) =>
  spawnSync(process.execPath, [BIN, '--host', '127.0.0.1', ...args], {
    encoding: 'utf8',
    timeout: 60_000,
    env: { DATA_DIR: scratchFolder() },
  });

function expectOneLine({ status, stderr }, words) {
  expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringContaining(words)]]);
}

test('--help and --version', () => {
  expect([run('--help').stdout, run('--version').stdout]).toEqual([
    expect.stringContaining('BOT_DELAY_MS'),
    `${VERSION}\n`,
  ]);
});

test.each([
  [['--data-dir', join(RECORD, 'folder')], 'Cannot use the data folder'],
  [['--port', '70000'], 'PORT must be a port from 0 to 65535, not "70000"'],
  [['--trust-proxy', 'perhaps'], 'TRUST_PROXY must be'],
  [['--redis-url', 'redis://127.0.0.1'], 'DATABASE_URL must be set too'],
  [['--prot', '1'], "Unknown option '--prot'"],
  [['play'], 'no command "play"'],
  [['verify'], 'Usage: tableside verify FILE'],
  [['verify', 'absent.json'], 'Cannot read absent.json'],
  [['verify', RECORD, '--hash', 'abc'], 'not the one shown'],
  [['simulate', 'chess'], 'no game "chess"'],
  [['simulate', 'dots', '--bots', 'strong,easy'], 'needs 4 bots'],
  [['calibrate', 'dragons-gold'], 'chances only in dots and deep-sea'],
  [['copy', 'mysql://db'], 'postgres:// URL'],
  [['copy', 'postgres://127.0.0.1/db'], 'There is no database'],
  [['--keep-days', '0'], 'KEEP_DAYS must be'],
  [['--share-command', 'other 3000'], 'with {port} for the port'],
  [['--share-command', 'other', 'http', '{port}'], 'in quotes'],
  [['backup', 'copy.db'], 'There is no database'],
  [['backup', 'backups/'], 'name of a file'],
  [['backup', 'nowhere/copy.db'], 'no folder'],
])('%j fails with one clear line', (args, words) => expectOneLine(run(...args), words));

test('so does a taken port', async () => {
  const { port } = await spawnServer();
  expectOneLine(run('--port', String(port)), `Port ${port} is already in use`);
});

test('verify passes a record, and says where an altered one goes wrong', () => {
  const record = JSON.parse(readFileSync(RECORD));
  expect(run('verify', RECORD, '--hash', record.luck.commitment.toUpperCase())).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Verified'),
  });
  record.inputs[1].move.type = record.inputs[1].move.type === 'take' ? 'pass' : 'take';
  const altered = join(scratchFolder(), 'altered.json');
  writeFileSync(altered, JSON.stringify(record));
  expectOneLine(run('verify', altered), 'Move 2 of');
});

test('simulate is seeded, shows progress and prints intervals', () => {
  const simulate = (seed) =>
    run('simulate', 'dots', '--matches', '5', '--options', '{"rules":"hunt"}', '--seed', seed);
  const { stdout, stderr } = simulate('1');
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/strong +100\.0% \(56\.6 to 100\.0\)/),
    expect.stringContaining('#] 5/5'),
  ]);
  expect(simulate('1').stdout).toBe(stdout);
});

test('a backup taken while serving restores the room as it was', async () => {
  const server = await spawnServer();
  const { code, tokens, players } = await startTable(server.url);
  await playOne(players);
  const { view } = players[0].snapshot;
  const DATA_DIR = scratchFolder();
  const backup = () => run('backup', join(DATA_DIR, 'tableside.db'), '--data-dir', server.folder);
  expect(backup()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`from ${server.folder}. Rooms stored there: 1.`),
  });
  expect(statSync(join(DATA_DIR, 'tableside.db')).mode & 0o077).toBe(0);
  expectOneLine(backup(), 'already exists');
  await playOne(players);
  const restored = await spawnServer({ DATA_DIR });
  expect((await connect(restored.url, code, tokens[0])).snapshot.view).toEqual(view);
});

test.each([
  ['is no database at all', (bytes) => bytes.fill(1)],
  ['is damaged in the middle', (bytes) => bytes.fill(1, 8192)],
])('a backup from a file that %s blames that file, and leaves nothing', async (_, spoil) => {
  const server = await spawnServer();
  await startTable(server.url);
  await server.stop('SIGTERM');
  const [source, folder] = [join(server.folder, 'tableside.db'), scratchFolder()];
  writeFileSync(source, spoil(readFileSync(source)));
  const result = run('backup', join(folder, 'copy.db'), '--data-dir', server.folder);
  expectOneLine(result, `The database in ${server.folder} cannot be read`);
  expect([result.stderr, readdirSync(folder)]).toEqual([expect.stringContaining('It is damaged'), []]);
});

test('simulate plays a bot from a module of your own', () => {
  const bot = join(import.meta.dirname, '../../../../docs/examples/diver.js');
  const { stdout, status } = run('simulate', 'deep-sea', '--matches', '20', '--bots', `${bot},random`);
  expect([status, Number(/diver\.js +([\d.]+)%/.exec(stdout)[1]) > 50]).toEqual([0, true]);
});

test.each([
  [
    'export default () => { throw new Error("Oops") }',
    /in match 1, at move 1, failed: Error: Oops\n.*mine\.mjs:1/,
  ],
  ['export default () => { for (;;); }', /failed: it took over 2 seconds/],
  ['export default () => undefined', /made no move when the game was waiting for one\nIts view/],
  ['export default async () => undefined', /cannot be async/],
  [
    'export default ({ turn }, seat) => turn === seat ? { type: "take" } : undefined',
    /chose \{"type":"take"\}, which is refused: Roll the dice first/,
  ],
  ['export default () => "roll"', /chose "roll", which is refused/],
  ['export const play = () => undefined', /must export a function as its default/],
  ['export default (', /Cannot load/],
])('simulate says what is wrong with the bot `%s`', (source, report) => {
  const file = join(scratchFolder(), 'mine.mjs');
  writeFileSync(file, source);
  const { stderr, status } = run('simulate', 'deep-sea', '--bots', `${file},${file}`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(report)]);
  expect(stderr).toContain(file);
});

test('calibrate prints what was said beside what happened', () => {
  const { stdout } = run('calibrate', 'dots', '--options', '{"rules":"hunt"}', '--matches', '5');
  expect(stdout).toMatch(/^ +40 to 50 +\d+ +4\d\.\d +\d+\.\d$/m);
});

test.each([
  [
    'inputs that are all empty',
    (record) => JSON.stringify({ ...record, inputs: Array(350_000).fill({}) }),
    'inputs.0',
  ],
  [
    'players that are all empty',
    (record) => JSON.stringify({ ...record, players: Array(350_000).fill({}) }),
    'players.0',
  ],
  ['30 MB of empty objects', () => `[${'{},'.repeat(10_000_000)}{}]`, 'too many parts'],
  [
    'deep nesting',
    (record) => JSON.stringify(record).replace('"options":{', `$&"a":${'['.repeat(1e5)}${']'.repeat(1e5)},`),
    'too deeply',
  ],
])('verify refuses %s in a heap of 200 MB', (_, spoil, words) => {
  const file = join(scratchFolder(), 'record.json');
  writeFileSync(file, spoil(JSON.parse(readFileSync(RECORD))));
  expectOneLine(
    spawnSync(process.execPath, ['--max-old-space-size=200', BIN, 'verify', file], { encoding: 'utf8' }),
    words,
  );
});

test('after a clean stop, the database file alone holds the rooms', async () => {
  const server = await spawnServer();
  const { code, tokens } = await startTable(server.url);
  expect(await server.stop('SIGTERM')).toBe(0);
  const DATA_DIR = scratchFolder();
  copyFileSync(join(server.folder, 'tableside.db'), join(DATA_DIR, 'tableside.db'));
  expect((await connect((await spawnServer({ DATA_DIR })).url, code, tokens[0])).snapshot.room.status).toBe(
    'playing',
  );
});

test("without SQLite's binary, help works and serving names the remedy", () => {
  const pretence = join(scratchFolder(), 'other-machine.cjs');
  writeFileSync(pretence, "Object.defineProperty(process, 'arch', { value: 's390x' });");
  const elsewhere = (...args) =>
    spawnSync(process.execPath, ['-r', pretence, BIN, ...args], {
      encoding: 'utf8',
      env: { DATA_DIR: scratchFolder() },
      timeout: 60_000,
    });
  expect(elsewhere('--help').status).toBe(0);
  expectOneLine(elsewhere('--host', '127.0.0.1', '--port', '0'), 'Or set DATABASE_URL');
});
