// Games from outside in a browser: served, edited, removed, broken, and in `tableside dev`.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '@tableside/rules';
import {
  BIN,
  Daemon,
  editGame,
  freePort,
  gamesFolder,
  must,
  serve,
  startTable,
} from '@tableside/server/testing';
import { WINDOWS } from './screens/windows.ts';
import { faultsAt } from './support/audit.ts';
import {
  afresh,
  button,
  expect,
  expectAccessible,
  expectToFit,
  moves,
  PHONE,
  press,
  prompt,
  results,
  settled,
  site,
  sitAs,
  test,
} from './support/fixtures.ts';

const take = (count) => ({ type: 'take', count });

/** Has headless clients play the starter to its end. */
async function playOut(players) {
  while (!(await players[0].sync(), players[0].snapshot.winners)) {
    const mover = players[players[0].snapshot.view.turn];
    await mover.sync();
    must(await mover.move(take(3)));
  }
}

async function restart(server, env) {
  await server.close();
  return serve({}, { DATA_DIR: server.folder, PORT: String(server.port), ...env });
}

test('what new-game writes can be played from the home page to a replay', async ({ visit }) => {
  const server = await serve({}, { GAMES: gamesFolder({ 'river-stones': {} }) });
  const page = await visit(site(server), PHONE);
  await page
    .getByRole('listitem', { name: 'River Stones' })
    .getByRole('button', { name: 'Play against bots' })
    .click();
  await page.getByLabel('Your name').fill('Ana');
  await afresh(page);
  await button(page, 'Set the table').click();
  await expect(page.getByRole('dialog').getByText('Leave one behind')).toBeVisible();
  await afresh(page);
  // It seats three, so a fourth bot would be refused.
  expect(await page.getByRole('alert').allTextContents()).toEqual([]);
  await button(page, 'I am ready').click();
  await expect(moves(page)).toHaveCount(3);
  await expectToFit(page, 3);
  await expect(async () => {
    await afresh(page);
    if (await button(page, 'Take 3').isVisible()) await button(page, 'Take 3').click({ timeout: 1000 });
    await expect(results(page)).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  await expect(results(page)).toContainText('Most pebbles wins.');

  await afresh(page);
  const [replay] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Watch the replay' }).click(),
  ]);
  await button(replay, 'Verified').click();
  await expect(replay.getByText('own random bytes are part of the luck')).toBeVisible();
});

test('a game has its own pictures, icons, style sheets, worker and translation', async ({ visit }) => {
  const script = `<script lang="ts">
    import Check from '@tableside/kit/icons/check';
    import { fade } from 'svelte/transition';
    import picture from './art/a stone.svg';
    import './world.css';
    const worker = new Worker(new URL('./sums.worker.ts', import.meta.url), { type: 'module' });
    let sum = $state(0);
    worker.onmessage = ({ data }) => (sum = data);
  </script>
  <div class="beach" in:fade><img src={picture} alt="" /><Check /><output>{sum}</output></div>`;
  const GAMES = gamesFolder({
    mine: {
      'ui/World.svelte': script,
      'ui/art/a stone.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
      'ui/world.css': '.beach { background: url("art/a stone.svg") } @media (--tall) { .beach { order: 5 } }',
      'ui/sums.worker.ts':
        "import { sum } from '@tableside/rules'; import * as z from 'zod'; postMessage(z.int().parse(sum([20, 22])));",
      'words/de.json': '{ "listing": { "line": "Trau dich." }, "board": { "take": "Nimm {count}" } }',
    },
  });
  const server = await serve({}, { GAMES });
  const page = await visit(undefined, PHONE);
  const missing = [];
  page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
  await page.goto(`${site(server)}/?lang=de`);
  await expect(page.getByText('Trau dich.')).toBeVisible();
  await expect(page.locator('.beach output')).toHaveText('42');
  await expect(page.locator('.beach')).toHaveCSS('order', '5');
  await expect(page.locator('.beach img')).toHaveJSProperty('naturalWidth', 7);
  await expect(page.locator('.beach svg path')).toBeAttached();
  const { code, tokens } = await startTable(server.url, 'mine', 2);
  await expect(button(await sitAs(page, site(server), code, tokens[0]), 'Nimm 2')).toBeVisible();
  expect(missing).toEqual([]);
});

test('an open match keeps its screens through an edit and a removal, and the room then takes another game', async ({
  visit,
}) => {
  const GAMES = gamesFolder({ mine: {} });
  let server = await serve({}, { GAMES });
  const { code, tokens, players } = await startTable(server.url, 'mine', 2);
  const page = await sitAs(await visit(), site(server), code, tokens[0]);
  editGame(join(GAMES, 'mine'), {
    'rules/model.ts': ['MOST_AT_ONCE = 3', 'MOST_AT_ONCE = 4'],
    'words/en.json': ['"Take {count}"', '"Grab {count}"'],
  });
  server = await restart(server, { GAMES });
  await page.reload();
  await expect(moves(page)).toHaveText(['Take 1', 'Take 2', 'Take 3']);
  await playOut(players);
  await press(page, 'Rematch');
  await expect(moves(page)).toHaveText(['Grab 1', 'Grab 2', 'Grab 3', 'Grab 4']);

  rmSync(join(GAMES, 'mine'), { recursive: true });
  server = await restart(server, {});
  await page.reload();
  await press(page, 'Grab 4');
  await players[0].until(({ view }) => view.taken[0] === 4);
  await playOut(players);
  await expect(results(page)).toBeVisible();
  await expect(button(page, 'Rematch')).toHaveCount(0);
  await press(page, 'Change game');
  await expect(prompt(page)).toHaveText('This game is no longer on this server. Choose another.');
  await page.getByRole('combobox', { name: 'Game', exact: true }).selectOption('Deep Sea Adventure');
  await expect(button(page, /^Start/)).toHaveAttribute('aria-disabled', 'false');

  await page.goto(`${site(server)}/r/${code}/matches/1`);
  await expect(button(page, 'Verified')).toBeVisible();
  await page.goto(site(server));
  await expect(page.getByRole('listitem', { name: 'Dots' })).toBeVisible();
  await expect(page.getByRole('listitem', { name: 'Mine', exact: true })).toHaveCount(0);
});

test('screens that throw spoil only themselves, and a board comes back with the next move', async ({
  browser,
}) => {
  const GAMES = gamesFolder({
    lid: { 'ui/listing.ts': ["t('line')", "t('absent')"] },
    mine: {
      'ui/World.svelte': '<script>throw new Error("cover");</script>',
      'ui/Board.svelte': [
        '<Pile count={score} />',
        '<Pile count={table.view.taken[0] === 2 ? null.boom : score} />',
      ],
      'ui/ui.ts': ['sound: ({ type }) =>', 'sound: ({ type }) => null.boom ??'],
    },
  });
  const server = await serve({}, { GAMES });
  // These pages report errors, which `visit` would take for the test's own failure.
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await page.goto(site(server));
  await expect(page.getByRole('heading', { level: 2 }).filter({ hasText: /^(Dots|Mine|Lid)$/ })).toHaveText([
    'Dots',
    'Mine',
  ]);
  const { code, tokens, players } = await startTable(server.url, 'mine', 2);
  await sitAs(page, site(server), code, tokens[0]);
  await press(page, 'Take 2');
  await expect(page.getByRole('alert')).toContainText('screen has a fault');
  await expect(button(page, 'How to play')).toBeVisible();
  for (const [seat, count] of [
    [1, 1],
    [0, 1],
    [1, 1],
  ]) {
    await players[seat].until(({ view }) => view.turn === seat);
    must(await players[seat].move(take(count)));
  }
  await expect(moves(page)).toHaveCount(3);
  await page.close();
  await server.close();
});

test('with twenty games the home page fits every window, and a game can be found and started', async ({
  visit,
}) => {
  const others = range(16).map((number) => [`game-with-a-long-name-${number}`, {}]);
  const GAMES = gamesFolder({
    ...Object.fromEntries(others),
    solitaire: { 'rules/about.ts': ['min: 2', 'min: 1'] },
  });
  const page = await visit(site(await serve({}, { GAMES })));
  const games = page.getByRole('region', { name: 'Games' }).getByRole('heading');
  await expect(games).toHaveCount(20);
  await expect(button(page, 'Join')).toBeInViewport();
  await expect(games.first()).toBeInViewport();
  await expectAccessible(page);
  for (const window of Object.values(WINDOWS))
    expect(await faultsAt(page, window, { scrolls: true })).toEqual([]);
  await page.getByLabel('Find a game').fill(' DRAGONS  gold');
  await expect(games).toHaveText(["Dragon's Gold"]);
  await page.getByLabel('Number of players').selectOption('1');
  await expect(page.getByText('No game fits that.')).toBeVisible();
  await page.getByLabel('Find a game').fill('');
  await press(page, 'Solitaire', 'Create a room');
  await expect(page.getByLabel('Your name')).toBeVisible();
});

test('tableside dev shows every seat and a spectator, and follows edits to the screens and the rules', async ({
  visit,
}) => {
  const [folder, port] = [join(gamesFolder({ mine: {} }), 'mine'), await freePort()];
  await new Daemon(
    [process.execPath, BIN, 'dev', folder, '--port', String(port)],
    /follows your edits/,
  ).start();
  const page = await visit(`http://127.0.0.1:${port}`);
  await page.getByLabel('Players').selectOption('3');
  const [ana, ben, , spectator] = range(4).map((index) => page.frameLocator('iframe >> nth=' + index));
  await expect(spectator.locator('[data-prompt]')).toContainText('is reaching into the bag');
  await (await settled(ana.getByRole('button', { name: 'Take 2', disabled: false }))).click();
  await (await settled(ben.getByRole('button', { name: 'Take 3', disabled: false }))).click();
  const scores = spectator.locator('[data-player] [role=img][aria-label*=point]');
  await expect(scores).toHaveText(['2', '3', '0']);

  editGame(folder, { 'ui/Board.svelte': ['</Layout>', '<p>Edited</p></Layuot>'] });
  await expect(page.getByRole('alert')).toContainText(/Board\.svelte:\d+: /);
  editGame(folder, { 'ui/Board.svelte': ['</Layuot>', '</Layout>'] });
  await expect(ana.getByText('Edited')).toBeAttached();
  await expect(scores).toHaveText(['2', '3', '0']);

  editGame(folder, { 'rules/model.ts': ['MOST_AT_ONCE = 3', 'MOST_AT_ONCE = 2'] });
  await expect(page.getByRole('status').filter({ hasText: 'Move' })).toHaveText(
    /^ *Move 1\. The edited rules do not allow the next: .*"count":3/,
  );
  await expect(scores).toHaveText(['2', '0', '0']);
  await press(page, 'Undo');
  await expect(scores).toHaveText(['0', '0', '0']);
  await press(page, 'Play to the end');
  await expect(ben.getByRole('region', { name: 'Results' })).toBeVisible();
});
