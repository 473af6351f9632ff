import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { scratchFolder, spawnServer } from '@tableside/server/testing';
import {
  afresh,
  button,
  expect,
  expectToFit,
  moves,
  PHONE,
  results,
  site,
  test,
} from './support/fixtures.ts';

const ROOT = join(import.meta.dirname, '..');
const COPIED = /^(apps|bin|packages|scripts|package\.json|tsconfig\.base\.json)\b|^$/;

/** A copy of the source that shares the installed packages. */
function copyWorkspace(): string {
  const folder = scratchFolder(tmpdir());
  cpSync(ROOT, folder, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => COPIED.test(relative(ROOT, path)),
  });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

/** Does as the guide says: copies the example's folder, and adds the line in its `diff` block to the list. */
function addPebbles(folder: string): void {
  const [games, guide] = [
    join(folder, 'packages/games'),
    readFileSync(join(ROOT, 'docs/adding-a-game.md'), 'utf8'),
  ];
  cpSync(join(games, 'examples/pebbles'), join(games, 'pebbles'), { recursive: true });
  const [, line] = /```diff\n(?:.*\n)*?\+(.*)/.exec(guide);
  writeFileSync(
    join(games, 'list.ts'),
    readFileSync(join(games, 'list.ts'), 'utf8').replace(/^};/m, `${line}\n};`),
  );
}

test('added as the guide says, its example can be simulated, and played from the home page to a replay', async ({
  visit,
}) => {
  const folder = copyWorkspace();
  addPebbles(folder);
  const run = (...args) =>
    execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
  run('--import', 'tsx', 'scripts/build.ts', '--rough');
  expect(run('bin/tableside.js', 'simulate', 'pebbles', '--matches', '20')).toMatch(/^Pebbles.*\n.*\nstrong/);

  const server = await spawnServer({}, [process.execPath, join(folder, 'bin/tableside.js')]);
  const page = await visit(site(server), PHONE);
  await page
    .getByRole('listitem', { name: 'Pebbles' })
    .getByRole('button', { name: 'Play against bots' })
    .click();
  await page.getByLabel('Your name').fill('Ana');
  await afresh(page);
  await button(page, 'Set the table').click();
  await expect(page.getByRole('dialog').getByText('Leave one behind')).toBeVisible();
  await afresh(page);
  // Pebbles seats three, so a fourth bot would be refused.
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
