import { spawnServer } from '@tableside/server/testing';
import {
  button,
  continueTo,
  enter,
  expect,
  expectToFit,
  moves as keys,
  PHONE,
  prompt,
  results,
  scene,
  site,
  test,
} from './fixtures.ts';

test('four people and a spectator play ten games from a link, through a reload and a crash (C3, H3)', async ({
  visit,
}) => {
  const server = await spawnServer();
  const ana = await visit(site(server));
  expect(await ana.evaluate(() => isSecureContext)).toBe(false);
  await ana.getByRole('listitem', { name: 'Dots' }).getByRole('button', { name: 'Create a room' }).click();
  await ana.getByLabel('Your name').fill('Ana');
  await button(ana, 'Create the room').click();

  const link = await ana.getByLabel('Invitation link').inputValue();
  await button(ana, 'Copy').click();
  await expect(button(ana, 'Copied')).toBeVisible();
  await ana.getByRole('textbox', { name: 'Message' }).press('ControlOrMeta+V');
  await expect(ana.getByRole('textbox', { name: 'Message' })).toHaveValue(link);

  const players = [ana];
  for (const name of ['Ben', 'Cleo', 'Dev']) {
    const page = await visit(link, name === 'Dev' ? PHONE : {});
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Take a seat').click();
    await expect(ana.getByText(name, { exact: true })).toBeVisible();
    players.push(page);
  }
  const spectator = await visit(link);
  const everyone = [...players, spectator];
  await expect(spectator.getByRole('dialog')).toHaveCount(0);
  await button(ana, 'Start the game').click();

  const whoseTurn = async () => {
    await expect(prompt(spectator)).toContainText('is choosing');
    return ['Ana', 'Ben', 'Cleo', 'Dev'].indexOf((await prompt(spectator).innerText()).split(' ')[0]);
  };
  const state = () => spectator.getByRole('table').textContent();

  for (let moves = 0, games = 0; games < 10; moves++) {
    const turn = await whoseTurn();
    if (moves === 30) {
      const held = () => players[turn].getByRole('button', { name: /dealt|added/ }).allInnerTexts();
      const before = await held();
      await players[turn].reload();
      await expect.poll(held).toEqual(before);
    }
    if (moves === 100) {
      await server.stop('SIGKILL');
      for (const page of everyone) await expect(page.getByText('Reconnecting')).toBeVisible();
      await server.start();
      for (const page of everyone) await expect(page.getByText('Reconnecting')).toBeHidden();
      const said = await prompt(spectator).innerText();
      for (const [seat, page] of players.entries())
        await expect(prompt(page)).toContainText(seat === turn ? 'Your turn' : said);
      await expect(players[turn]).toHaveTitle(/Your turn/);
    }
    const before = await state();
    // The first lap is clicked. After that the keyboard does it, which takes a fraction of the time.
    const key = keys(players[turn]).first();
    await (moves < 4 ? key.click() : enter(key));
    await spectator.waitForFunction(
      (old) => document.querySelector('[role="table"]').textContent !== old,
      before,
      {
        polling: 10,
      },
    );
    if (!(await scene(spectator).isVisible())) continue;
    games += 1;
    await Promise.all(
      everyone.map(async (page) => {
        await expect(scene(page)).toContainText(`won game ${games}, adding`);
        await continueTo(games < 10 ? page.locator('[data-pad]') : results(page));
      }),
    );
  }

  const verdict = await results(spectator).locator('.score').allInnerTexts();
  for (const page of everyone) {
    await expect(results(page).locator('.score')).toHaveText(verdict);
    await expectToFit(page, 4);
  }
  await button(spectator, 'Final board').click();
  await button(spectator, /scorecard/).click();
  await expect(button(spectator, /Show the numbers of game/)).toHaveCount(10);
  await button(spectator, 'Show the numbers of game 4').click();
  await expect(scene(spectator)).toContainText('won game 4');

  const [replay] = await Promise.all([
    ana.waitForEvent('popup'),
    ana.getByRole('link', { name: 'Watch the replay' }).click(),
  ]);
  await button(replay, 'Verified').click();
  await expect(replay.getByText('follows from the hash shown before the match')).toBeVisible();
  await button(ana, 'Rematch').click();
  for (const page of everyone) await expect(page.getByText('Game 1 of 10')).toBeVisible();
});

test('one person plays against bots at once, typing their numbers', async ({ visit }) => {
  const page = await visit(site(await spawnServer()));
  await page
    .getByRole('listitem', { name: 'Dots' })
    .getByRole('button', { name: 'Play against bots' })
    .click();
  await button(page, 'Start playing').click();
  await expect(page.getByRole('alert')).toContainText('A name needs');
  await page.getByLabel('Your name').fill('Ana');
  await page.getByLabel(/^Hunt/).check();
  await button(page, 'Start playing').click();
  await expect(prompt(page)).toContainText('Your turn');
  const number = (await keys(page).last().innerText()).trim();
  await page.keyboard.type('21\n');
  await expect(page.getByRole('alert')).toContainText('1 to 20');
  await page.keyboard.type(`${number}\n`);
  await expect(page.getByRole('group', { name: 'What happened' })).toContainText(`You added ${number}`);
});
