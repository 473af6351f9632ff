import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { allGames as games, folderOf } from '@tableside/games/all';
import {
  adoptionSchema,
  claimSchema,
  commandSchema,
  createRoomSchema,
  createTournamentSchema,
  enrolmentSchema,
  entropySchema,
  ERROR_CODES,
  joinSchema,
  newDeviceSchema,
  nextEventSchema,
  placeRequestSchema,
  profileSchema,
  roundSchema,
  seatRequestSchema,
  tableCommandSchema,
  tournamentCommandSchema,
} from '@tableside/protocol';
import { connect, openTournament, serve, serveGame, SETTINGS, startTable } from '@tableside/server/testing';
import { usualSeats } from '@tableside/rules';
import { LAYERS } from '../scripts/layers.js';
import { expect, test } from 'vitest';

const pathOf = (page) => join(import.meta.dirname, page);
const read = (page) => readFileSync(pathOf(page), 'utf8');
const PAGES = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.md'));
const pageOf = ({ id }) => relative(import.meta.dirname, join(folderOf(id), 'README.md'));
const EXAMPLE = '../packages/games/starter/pebbles';

const codeIn = (text) => [...text.matchAll(/`([^`\n]+)`/g)].map(([, code]) => code);

/** The rows of the first table under a heading, each cell as the code spans in it. */
function tableUnder(page, heading) {
  const section = read(page).split(`# ${heading}\n`)[1];
  const [table] = /(^\|.*\n)+/m.exec(section);
  return table
    .trim()
    .split('\n')
    .slice(2)
    .map((row) => row.split('|').slice(1, -1).map(codeIn));
}

const fieldsOf = ({ shape }) =>
  Object.entries(shape)
    .filter(([name]) => name !== 'id' && name !== 'type')
    .map(([name, field]) => (field.def.type === 'optional' ? `${name}?` : name));
const variantsOf = (schema) =>
  Object.fromEntries(
    (schema.options ?? [schema]).map((option) => [option.shape.type.value, fieldsOf(option)]),
  );
const documented = (page, heading) =>
  Object.fromEntries(
    tableUnder(page, heading).flatMap(([names, fields]) => names.map((name) => [name, fields])),
  );

test('the reference has every command and its fields, and no other', () => {
  expect(documented('protocol.md', 'Commands')).toEqual(variantsOf(commandSchema));
});

test('it has every error code, and the body of every request', () => {
  expect(Object.keys(documented('protocol.md', 'Errors')).sort()).toEqual([...ERROR_CODES].sort());
  expect(documented('protocol.md', 'HTTP')).toMatchObject({
    'POST /api/rooms': fieldsOf(createRoomSchema),
    'POST /api/rooms/:code/members': fieldsOf(joinSchema),
    'POST /api/rooms/:code/claims': fieldsOf(claimSchema),
    'POST /api/rooms/:code/requests': fieldsOf(seatRequestSchema),
  });
  expect(documented('protocol.md', 'People')).toMatchObject({
    'POST /api/people/devices': fieldsOf(newDeviceSchema),
    'POST /api/people/me': fieldsOf(profileSchema),
    'POST /api/people/me/places': fieldsOf(adoptionSchema),
  });
});

test.each(games)('the page of $name has its options, its moves and the fields of its view', async (game) => {
  const { url } = await serveGame(game.id);
  const { players } = await startTable(url, game.id, usualSeats(game));
  const page = pageOf(game);
  expect(documented(page, 'Moves')).toEqual(variantsOf(game.move));
  expect(codeIn(read(page))).toEqual(expect.arrayContaining(Object.keys(game.options.parse({}))));
  expect(Object.keys(documented(page, 'View'))).toEqual(
    expect.arrayContaining(Object.keys(players[0].snapshot.view)),
  );
});

test('the reference has every field of a snapshot and of a room', async () => {
  const { url } = await serve();
  const { snapshot } = await connect(url, (await startTable(url)).code);
  for (const [heading, value] of Object.entries({ Snapshot: snapshot, Room: snapshot.room }))
    expect(Object.keys(documented('protocol.md', heading)).sort()).toEqual(Object.keys(value).sort());
});

test("the reference has a tournament's routes, commands and fields", async () => {
  expect(documented('protocol.md', 'Tournaments')).toMatchObject({
    'POST /api/tournaments': fieldsOf(createTournamentSchema),
    'POST /api/tournaments/:code/entrants': fieldsOf(enrolmentSchema),
    'POST /api/tournaments/:code/requests': fieldsOf(placeRequestSchema),
    'POST /api/tournaments/:code/rounds': fieldsOf(roundSchema),
    'POST /api/tournaments/:code/next': fieldsOf(nextEventSchema),
    'POST /api/tournaments/:code/entropy': fieldsOf(entropySchema),
  });
  expect(documented('protocol.md', "The organiser's commands at a table")).toEqual(
    variantsOf(tableCommandSchema),
  );
  expect(documented('protocol.md', "The organiser's commands")).toEqual(variantsOf(tournamentCommandSchema));
  const tournament = await (await openTournament((await serve()).url, 0)).read();
  expect(Object.keys(documented('protocol.md', 'A tournament')).sort()).toEqual(
    Object.keys(tournament).sort(),
  );
});

test('the hosting page has every setting', () => {
  expect(Object.keys(documented('hosting.md', 'Settings'))).toEqual(Object.keys(SETTINGS));
});

test('the guides quote their examples whole', () => {
  for (const file of ['bot.js', 'diver.js', 'entrant.js'])
    expect(read('writing-a-bot.md')).toContain(read(`examples/${file}`));
  for (const [page, files] of Object.entries({
    'adding-a-game.md': ['rules/game.ts', 'tests/specimen.ts'],
    'boards.md': ['ui/Board.svelte', 'ui/ui.ts'],
  }))
    for (const file of files) expect(read(page)).toContain(read(`${EXAMPLE}/${file}`));
});

const anchorsIn = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads somewhere, and the README links to every page', () => {
  for (const page of [...PAGES, ...games.map(pageOf), `${EXAMPLE}/README.md`, '../README.md']) {
    for (const [, file, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      expect(existsSync(pathOf(target)), `${page}: ${file}`).toBe(true);
      if (anchor) expect(anchorsIn(target), `${page}: ${file}`).toContain(anchor);
    }
  }
  expect(PAGES.filter((page) => !read('../README.md').includes(`(docs/${page})`))).toEqual([]);
});

test.each([
  ['The web app', 'apps/web/src', []],
  ['The server', 'apps/server/src', ['testing/', 'tests/']],
])(
  'the map of "%s" has its folders, in the order of the layers that the linter holds',
  (heading, root, unmapped) => {
    const mapped = tableUnder('architecture.md', heading).flatMap(([folders]) => folders);
    const there = readdirSync(pathOf(`../${root}`), { withFileTypes: true }).filter((each) =>
      each.isDirectory(),
    );
    expect([...mapped, ...unmapped].sort()).toEqual(there.map(({ name }) => `${name}/`).sort());
    expect(mapped).toEqual(LAYERS[root].flat().map((name) => `${name}/`));
  },
);
