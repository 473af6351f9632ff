import {
  afresh,
  button,
  continueTo,
  enter,
  expect,
  expectToFit,
  moves as keys,
  openPosition,
  PHONE,
  prompt,
  results,
  scene,
  site,
  test,
  tokenIn,
} from '@tableside/e2e';
import { games } from '@tableside/games';
import { findGame } from '@tableside/rules';
import { connect, playUntil, serve, spawnServer } from '@tableside/server/testing';
import german from '../words/de.json' with { type: 'json' };
import { positions } from './positions.ts';

test(
  'four people and a spectator play a match from a link, through a reload and a crash',
  { tag: '@busy' },
  async ({ visit }) => {
    const server = await spawnServer();
    const ana = await visit(site(server));
    expect(await ana.evaluate(() => isSecureContext)).toBe(false);
    await ana.getByRole('listitem', { name: 'Dots' }).getByRole('button', { name: 'Create a room' }).click();
    await ana.getByLabel('Your name').fill('Ana');
    await ana.getByLabel('Games in the match').selectOption('1');
    await afresh(ana);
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

    async function move(press) {
      const [turn, before] = [await whoseTurn(), await state()];
      await press(keys(players[turn]).first());
      await expect.poll(state).not.toBe(before);
    }

    for (let count = 0; count < 4; count++) await move((key) => key.click());
    const reloading = players[await whoseTurn()];
    const held = () => reloading.getByRole('button', { name: /dealt|added/ }).allInnerTexts();
    const before = await held();
    await reloading.reload();
    await expect.poll(held).toEqual(before);
    await move(enter);

    const turn = await whoseTurn();
    await server.stop('SIGKILL');
    for (const page of everyone) await expect(page.getByText('Reconnecting')).toBeVisible();
    await server.start();
    for (const page of everyone) await expect(page.getByText('Reconnecting')).toBeHidden();
    const said = await prompt(spectator).innerText();
    for (const [seat, page] of players.entries())
      await expect(prompt(page)).toContainText(seat === turn ? 'Your turn' : said);
    await expect(players[turn]).toHaveTitle(/Your turn/);
    await move(enter);

    // Programs with the same tokens play on, up to the winning move.
    const code = link.split('/').at(-1);
    const programs = await Promise.all(
      players.map(async (page) => connect(server.url, code, await tokenIn(page, code))),
    );
    await playUntil(programs, ({ view }) => view.added.every((count) => count === 16));
    const last = keys(players[programs[0].snapshot.view.turn]);
    await expect(last).toHaveCount(1);
    await enter(last);
    await Promise.all(
      everyone.map(async (page) => {
        await expect(scene(page)).toContainText('won game 1, adding');
        await continueTo(results(page));
      }),
    );

    const verdict = await results(spectator).locator('.score').allInnerTexts();
    for (const page of everyone) {
      await expect(results(page).locator('.score')).toHaveText(verdict);
      await expectToFit(page, 4);
    }

    const [replay] = await Promise.all([
      ana.waitForEvent('popup'),
      ana.getByRole('link', { name: 'Watch the replay' }).click(),
    ]);
    await button(replay, 'Verified').click();
    await expect(replay.getByText('follows from the hash shown before the match')).toBeVisible();
    await button(ana, 'Rematch').click();
    for (const page of everyone) await expect(page.getByText('Game 1 of 1')).toBeVisible();
  },
);

test('after ten games the scorecard opens the numbers of any of them', async ({ visit }) => {
  const page = await visit();
  await openPosition(page, await serve(), positions['finale-largest']);
  await button(page, 'Final board').click();
  await button(page, /scorecard/).click();
  await expect(button(page, /Show the numbers of game/)).toHaveCount(10);
  await button(page, 'Show the numbers of game 4').click();
  await expect(scene(page)).toContainText('won game 4');
});

test('one person reads the rules, starts against bots when ready, and types their numbers', async ({
  visit,
}) => {
  const page = await visit(site(await spawnServer()));
  await page
    .getByRole('listitem', { name: 'Dots' })
    .getByRole('button', { name: 'Play against bots' })
    .click();
  await button(page, 'Set the table').click();
  await expect(page.getByRole('alert')).toContainText('A name needs');
  await page.getByLabel('Your name').fill('Ana');
  await expect(page.getByLabel(/^Warm/)).toBeChecked();
  await page.getByLabel('Bots’ level').selectOption('strong');
  await afresh(page);
  await button(page, 'Set the table').click();
  await expect(page.getByRole('dialog').getByText('Turn your row green.')).toBeVisible();
  await expect(page.getByText('strong bot', { exact: true })).toHaveCount(3);
  await expect(page.getByText(/^P[1-4]$/)).toHaveText(['P1', 'P2', 'P3', 'P4']);
  await page.reload();
  await expect(prompt(page)).toHaveText('Ready when you are.');
  await afresh(page);
  await button(page, 'I am ready').click();
  await expect(page.getByText('Game 1 of 4')).toBeVisible();
  await expect(prompt(page)).toContainText('Your turn');
  const number = await keys(page).last().getAttribute('data-key');
  await page.keyboard.type('21\n');
  await expect(page.getByRole('alert')).toContainText('1 to 20');
  await page.keyboard.type(`${number}\n`);
  await expect(page.getByRole('group', { name: 'What happened' })).toContainText(`You added ${number}`);
});

for (const [rulesVersion, loss] of [
  [1, () => 10],
  [2, (added) => added + 1],
]) {
  test(`under version ${rulesVersion}, the finale explains a slow win at Hunt as the rules scored it`, async ({
    visit,
  }) => {
    const page = await visit();
    const { players } = await openPosition(page, await serve(), {
      ...positions.finale,
      options: { rules: 'hunt', games: 1 },
      rulesVersion,
      play: findGame(games, 'dots').randomMove,
      until: ({ results }) => results[0]?.added > 10,
    });
    const [{ added }] = players[0].snapshot.view.results;
    await expect(results(page).getByRole('img', { name: `Lost game 1, scoring ${loss(added)}` })).toHaveCount(
      3,
    );
    await expect(results(page).getByRole('img', { name: `${loss(added)} points` })).toHaveCount(3);
  });
}

test('a dot is reached by keyboard and says what it means, and the leader is marked', async ({ visit }) => {
  const page = await visit();
  await openPosition(page, await serve(), positions.turn);
  const dot = button(page, /^You lack \d of Cleo’s/);
  for (let tabs = 0; (await dot.and(page.locator(':focus')).count()) === 0; tabs++) {
    expect(tabs).toBeLessThan(50);
    await page.keyboard.press('Tab');
  }
  await expect(page.getByText(await dot.getAttribute('aria-label'))).toBeVisible();
  await expect(
    page.locator('[data-player]', { has: page.getByRole('img', { name: 'In the lead' }) }),
  ).toHaveText([/Ana/]);
});

test('a replay that is scrubbed into the next game puts the last game’s numbers away', async ({ visit }) => {
  const page = await visit();
  const { players } = await openPosition(page, await serve(), positions.replay);
  const end = players[0].snapshot.view.results[0].sets.flat().length - 12;
  await page.getByRole('slider').fill(String(end - 1));
  await button(page, 'Step forward').click();
  await expect(scene(page)).toContainText('won game 1');
  await page.getByRole('slider').fill(String(end + 3));
  await expect(page.getByText('Game 2 of 10')).toBeVisible();
  await expect(scene(page)).toBeHidden();
});

test("a number that is held already is refused in the game's own German", async ({ visit }) => {
  const page = await visit();
  const { players } = await openPosition(page, await serve(), positions.turn);
  await page.goto(`${page.url()}?lang=de`);
  await expect(keys(page).first()).toBeVisible();
  const [number] = players[0].snapshot.view.numbers;
  await page.keyboard.type(`${number}\n`);
  await expect(page.getByRole('alert')).toHaveText(
    german.reasons['already-held'].replace('{number}', number),
  );
});
