import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BIN } from '../../testing/daemon.ts';
import { gamesFolder, inApply, lineIn, TOOLS } from '../../testing/outside.ts';
import { scratchFolder } from '../../testing/scratch.ts';
import { check } from './check.ts';
import { newGame } from './new-game.ts';

const run = (cwd, ...args) =>
  spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: 'utf8', timeout: 60_000 });

/** What `check` lists as failed, of the starter with these edits. */
async function failures(edits, seed?) {
  const folder = join(gamesFolder({ mine: edits }), 'mine');
  const report = await check(folder, seed, TOOLS).catch(({ message }) => message);
  return { folder, report, failed: report.split('\nFailed\n')[1] ?? '' };
}

describe('new-game', () => {
  test('writes a game that passes its check and can be simulated, and a fault in it makes the check exit with 1', () => {
    const root = scratchFolder();
    expect(run(root, 'new-game', 'games/river-stones/').status).toBe(0);
    expect(run(root, 'check', 'games/river-stones')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('River Stones passed.'),
    });
    const simulated = run(root, 'simulate', 'river-stones', '--games', 'games', '--matches', '5');
    expect(simulated.stdout).toMatch(/^River Stones.*\n.*\nstrong/);
    rmSync(join(root, 'games/river-stones/ui/Pile.svelte'));
    expect(run(root, 'check', 'games/river-stones')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('There is no file "./Pile.svelte"'),
    });
  });

  test.each([
    ['My Café Game', 'try "my-cafe-game"'],
    ['dots', 'in use by Dots'],
    ['taken', 'is not an empty folder'],
  ])('refuses the folder "%s", and writes nothing', (name, why) => {
    const root = scratchFolder();
    mkdirSync(join(root, 'taken'));
    writeFileSync(join(root, 'taken/index.ts'), 'mine');
    expect(() => newGame(join(root, name), TOOLS)).toThrow(why);
    expect(readdirSync(root, { recursive: true })).toEqual(['taken', join('taken', 'index.ts')]);
  });

  test('has its links to the types mended by a check, when Tableside has moved', async () => {
    const folder = join(gamesFolder({ mine: {} }), 'mine');
    const link = join(folder, 'node_modules/@tableside');
    rmSync(link);
    symlinkSync(join(folder, 'nowhere'), link);
    await check(folder, 1, TOOLS);
    expect(readdirSync(link)).toEqual(['kit', 'rules']);
  });
});

describe('check', () => {
  const VIEW = 'turn: turnOf(state), taken: state.taken';

  test.each([
    [
      'a secret in a view',
      { 'rules/game.ts': [VIEW, `${VIEW}, left: state.bag`] },
      /A secret leaks.*view\.left/,
    ],
    [
      'a hint of a secret in a cue',
      { 'rules/game.ts': ['count: move.count }', 'count: move.count, low: bag < 5 }'] },
      /A secret leaks.*cues\[0\]\.low/,
    ],
    [
      'a match that goes on for ever',
      { 'rules/game.ts': ['state.bag - move.count', 'state.bag'] },
      /never ends/,
    ],
    ['a match that waits for nobody', { 'rules/game.ts': ['turn === seat ?', 'turn === 9 ?'] }, /never ends/],
    [
      'luck under another name',
      inApply('const { random } = Math; random();'),
      /game\.ts:\d+: .*Math\.random/,
    ],
    [
      'memory of its own',
      inApply(
        'game.calls = (game.calls ?? 0) + 1; state = { ...state, turns: state.turns + 6 * game.calls };',
      ),
      /its replay differ: state\.turns/,
    ],
    [
      'a change to its state',
      inApply('state.taken[seat] += 0;'),
      /game\.ts:\d+: The rules change what they are given/,
    ],
    ['a lost piece', { 'tests/specimen.ts': ['<= 25', '<= 5'] }, /not true that there are at most 25/],
    [
      'a secret and no disguise',
      { 'tests/specimen.ts': ['disguise:', 'unused:'] },
      /Give its specimen a `disguise`/,
    ],
    [
      'a bot that cheats',
      {
        'index.ts': [
          'export const',
          'const play = () => ({ type: "take", count: 9 }); export const bots = { easy: play, strong: play, pace: () => 1 };\nexport const',
        ],
      },
      /own bots.*"count":9.*refused/,
    ],
    [
      'a secret move in a cue',
      {
        'rules/game.ts': [
          '  view,\n',
          '  view: (state, viewer) => ({ turn: turnOf(state), own: state.taken[viewer] ?? 0 }),\n',
        ],
      },
      /A secret leaks.*After two moves.*cues\[0\]\.count/,
    ],
    [
      'a secret in whom it waits for',
      { 'rules/game.ts': ['waitingOn: [turn]', 'waitingOn: state.bag % 2 ? [turn] : [turn, turn]'] },
      /A secret leaks.*status\.waitingOn/,
    ],
    [
      'a winner who is nobody',
      { 'rules/game.ts': ['winners: best(', 'winners: [-1] ?? best('] },
      /status\.winners\.0` is wrong/,
    ],
  ])('finds %s, and gives a seed that repeats it', async (_, edits, expected) => {
    const { failed } = await failures(edits);
    expect(failed).toMatch(expected);
    const [, seed] = /--seed (\d+)/.exec(failed);
    expect((await failures(edits, Number(seed))).failed).toMatch(expected);
  });

  test.each([
    ['rules/game.ts', 'Math.random', inApply('if (seat > 99) Math.random();'), 'It uses Math.random'],
    ['rules/game.ts', 'Date.now', inApply('if (seat > 99) Date.now();'), 'It uses Date'],
    ['rules/game.ts', 'new Date', inApply('new Date().getDay();'), 'It uses Date'],
    ['rules/game.ts', 'performance', inApply('globalThis.performance.now();'), 'It uses performance'],
    [
      'rules/game.ts',
      'nothing.here',
      inApply('if (move.count === 2) nothing.here;'),
      'The rules threw an error: nothing',
    ],
    ['rules/game.ts', 'const = ', inApply('const = 1;'), 'Expected identifier'],
    [
      'rules/game.ts',
      'node:fs',
      { 'rules/game.ts': ['import * as z', "import 'node:fs';\nimport * as z"] },
      '"node:fs" cannot be imported',
    ],
    [
      'rules/game.ts',
      'other',
      { 'rules/game.ts': ['import * as z', "import '../../other/x.ts';\nimport * as z"] },
      '"../../other/x.ts" is outside',
    ],
    ['rules/about.ts', 'max: 7', { 'rules/about.ts': ['max: 3', 'max: 7'] }, '`seats.max` is wrong'],
    [
      'rules/about.ts',
      'defaults',
      { 'rules/about.ts': ['defaults: {}', 'defaults: { size: 2 }'] },
      '`defaults` must be',
    ],
    [
      'rules/about.ts',
      "'dots'",
      { 'rules/about.ts': ["'mine'", "'dots'"] },
      'The id "dots" is in use by Dots',
    ],
    ['game.json', 'interface', { 'game.json': '{\n"interface": 2\n}' }, 'It needs version 2'],
    ['ui/Board.svelte', '</dov>', { 'ui/Board.svelte': ['</div>', '</dov>'] }, '`</dov>` attempted to close'],
    [
      'ui/Board.svelte',
      'Plaet',
      { 'ui/Board.svelte': ['Plate, range', 'Plaet as Plate, range'] },
      'No matching export in "@tableside/kit" for import "Plaet"',
    ],
    [
      'ui/Board.svelte',
      './Heap',
      { 'ui/Board.svelte': ['./Pile', './Heap'] },
      'There is no file "./Heap.svelte"',
    ],
    [
      'ui/Board.svelte',
      "t('tkae'",
      { 'ui/Board.svelte': ["t('take'", "t('tkae'"] },
      'There is no message "tkae"',
    ],
    [
      'ui/text.ts',
      'no-such',
      {
        'ui/text.ts': ['export const', "export { default } from '@tableside/kit/art/no-such';\nexport const"],
      },
      'game-icons.net has no picture "no-such"',
    ],
    [
      'words/en.json',
      '{count"',
      { 'words/en.json': ['"Take {count}"', '"Take {count"'] },
      'The message "take" is not valid',
    ],
    [
      'words/en.json',
      '"cue.take"',
      { 'words/en.json': ['"Take {count}",', '"Take {count}"'] },
      'It is not valid JSON: comma expected',
    ],
    [
      'words/de.json',
      '"take"',
      { 'words/de.json': '{ "board": {\n"take": "Nimm {zahl}" } }' },
      'The message "take" of "board" lacks {count}',
    ],
    [
      'words/de.json',
      'reasons',
      { 'words/de.json': '{\n"reasons": {} }' },
      'The message "not-your-turn" of "reasons" is missing',
    ],
    [
      'index.ts',
      'versions',
      { 'index.ts': ['[game]', '[Object.create(game, { constructor: { value: class {} } })]'] },
      '`versions.0` is wrong: it must be a plain object',
    ],
    [
      'rules/game.ts',
      'scores:',
      { 'rules/game.ts': ['scores: (', 'scores: async ('] },
      '`scores` is wrong: it must be a function, and not an async one',
    ],
    [
      'ui/ui.ts',
      "t('cue.take'",
      { 'ui/ui.ts': [', count: cue.count }', ' }'] },
      'In the screens, with words/en.json: The intl string context variable "count"',
    ],
    [
      'ui/ui.ts',
      'boom',
      { 'ui/ui.ts': ['sceneRole: () => undefined', 'sceneRole: (cue) => cue.boom.role'] },
      'In the screens',
    ],
    [
      'ui/Board.svelte',
      "t('take'",
      { 'words/en.json': ['"Take {count}"', '"Take {cuont}"'] },
      'The message "take" needs {cuont}',
    ],
    [
      'ui/Board.svelte',
      "t('take'",
      { 'words/en.json': ['"take": "Take {', '"grab": "Take {'] },
      'There is no message "take" in the section "board"',
    ],
  ])('names the line of %s that has %s', async (file, text, edits, message) => {
    const { folder, failed } = await failures(edits);
    expect(failed).toContain(`${join(folder, file)}:${lineIn(folder, file, text)}: ${message}`);
  });

  test('passes a score of minus nothing, a comment among the words, and a stray file that names a missing picture', async () => {
    const { report } = await failures({
      'rules/game.ts': [VIEW, `${VIEW}, owed: -state.taken[1]`],
      'words/en.json': ['"Most pebbles wins."', '"Most pebbles wins.", // Or least?'],
      'ui/Old copy.ts': "new URL('./gone.png', import.meta.url);",
    });
    expect(report).toContain('Mine passed.');
  });

  test.each(['latin1', 'utf16le'])('refuses words that were saved as %s', async (encoding) => {
    const folder = join(gamesFolder({ mine: {} }), 'mine');
    writeFileSync(join(folder, 'words/de.json'), '{ "board": { "take": "Zähle" } }', encoding);
    await expect(check(folder, 1, TOOLS)).rejects.toThrow('de.json:1: It is not UTF-8');
  });

  test('plays a lesson through the rules', async () => {
    const { failed } = await failures({
      'ui/listing.ts': ['  load:', "  loadLesson: () => import('./lesson.ts'),\n  load:"],
      'ui/lesson.ts': `const says = () => 'Take one.', move = { type: 'take', count: 1 };
        export const lesson = { rivals: ['Pip'], options: {}, seed: '1', steps: [{ says, move }, { says, move }] };`,
    });
    expect(failed).toMatch(/Step 2 of the lesson has seat 0 play .* refused: It is not your turn/);
  });

  test('lets a translation choose by a value that the English has no need of, and says so', async () => {
    const folder = join(gamesFolder({ mine: {} }), 'mine');
    const words = JSON.parse(readFileSync(join(folder, 'words/en.json'), 'utf8'));
    words.rules.take = '{count, plural, one {Einer} other {Mehrere}}';
    writeFileSync(
      join(folder, 'words/de.json'),
      JSON.stringify({ ...words, reasons: { 'not-your-turn': 'Nein.' } }),
    );
    expect(await check(folder, 1, TOOLS)).toMatch(/Not checked\n.*"take" of "rules" has \{count\}/);
  });

  test('says what it could not check, and passes a game with no secrets and no specimen', async () => {
    const folder = join(
      gamesFolder({ open: { 'rules/game.ts': [VIEW, `${VIEW}, bag: state.bag`] } }),
      'open',
    );
    rmSync(join(folder, 'tests'), { recursive: true });
    const report = await check(folder, undefined, TOOLS);
    expect(report).toMatch(/Not checked\n.*no tests\/specimen\.ts.*\n.*Secrecy/);
    expect(report.split('Not checked')[0]).not.toContain('Secrecy');
  });

  test.each([
    ['absent', 'There is no folder'],
    ['.', 'holds games, and is not one itself'],
    ['mine/words', 'is not a game'],
  ])('refuses the folder "%s"', async (path, why) => {
    await expect(check(join(gamesFolder({ mine: {} }), path), 1, TOOLS)).rejects.toThrow(why);
  });

  test('passes a built-in game that is moved outside, so the interface is enough for one', async () => {
    const folder = join(scratchFolder(), 'diving');
    cpSync(join(TOOLS, '../../packages/games/deep-sea'), folder, { recursive: true });
    const about = join(folder, 'rules/about.ts');
    writeFileSync(about, readFileSync(about, 'utf8').replace("'deep-sea'", "'diving'"));
    expect(await check(folder, 1, TOOLS)).toContain('The words, in: en, de, es, fr, ja.');
  });
});
