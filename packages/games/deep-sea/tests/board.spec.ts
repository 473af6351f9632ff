import {
  afresh,
  button,
  expect,
  LAPTOP,
  openPosition,
  PHONE,
  prompt,
  resize,
  results,
  scene,
  test,
  type Page,
} from '@tableside/e2e';
import { must, playOne, serve } from '@tableside/server/testing';
import { positions } from './positions.ts';

async function open(visit, name: string, changes = {}, options = {}) {
  const page: Page = await visit(undefined, options);
  return {
    page,
    ...(await openPosition(page, await serve(), { ...positions[name], ...changes })),
  };
}

test('the last breath is announced, and the last round ends like any other, with the chips marked lost', async ({
  visit,
}) => {
  const { page, players } = await open(visit, 'last-breath');
  await expect(prompt(page)).toContainText(/No air left.*last turn/);
  while (!players[0].snapshot.winners) await playOne(players);
  const { lost } = players[0].snapshot.view.rounds[2];
  const laden = lost.filter(({ levels }) => levels.length > 0);
  await expect(scene(page)).toContainText('Round 3: the air ran out');
  await expect(scene(page).getByText('lost', { exact: true })).toHaveCount(laden.length);
  await expect(prompt(page)).toHaveText('The results come next.');
  await button(page, 'Continue').click();
  await button(page, 'Final board').click();
  await expect(page.locator(`[data-player="${laden[0].seat}"] .carried`)).toContainText('lost');
  await expect(page.locator('.diver:not(.gone)')).toHaveCount(lost.length);
});

test('the warning of a last turn stays through the search', async ({ visit }) => {
  const until = ({ air, turn, step }) => air === 0 && turn === 0 && step === 'search';
  const { page } = await open(visit, 'last-breath', { until });
  await expect(prompt(page)).toContainText('Last turn!');
});

test('on a phone, carried items do not overlap, and a press on a diver shows what everyone has banked', async ({
  visit,
}) => {
  const until = ({ divers }) =>
    divers.some(({ carried }) => carried.length > 3) && divers.some(({ banked }) => banked.length > 0);
  const { page, players } = await open(visit, 'put-down', { until }, PHONE);
  const { divers } = players[0].snapshot.view;
  const laden = page.locator(`[data-player="${divers.findIndex(({ carried }) => carried.length > 3)}"]`);
  const boxes = await laden
    .locator('.carried svg')
    .evaluateAll((each) => each.map((chip) => chip.getBoundingClientRect().toJSON()));
  expect(boxes.length).toBeGreaterThan(3);
  for (const [index, { left }] of boxes.entries())
    expect(left + 0.5).toBeGreaterThan(boxes[index - 1]?.right ?? 0);
  await laden.getByRole('button').tap();
  const values = divers.flatMap(({ banked }) => banked.map(({ value }) => String(value)));
  await expect(page.getByRole('dialog').locator('svg text')).toHaveText(values);
});

test('the tag for getting home is clear of the submarine', async ({ visit }) => {
  const until = ({ turn, step, divers }) => turn === 0 && step === 'roll' && divers[0].depth === 2;
  const { page } = await open(visit, 'roll', { until });
  for (const viewport of [LAPTOP.viewport, PHONE.viewport, { width: 844, height: 340 }]) {
    await page.setViewportSize(viewport);
    const gap = async () => {
      const [tag, boat] = await Promise.all(
        ['.landing.home', '.submarine'].map((each) => page.locator(each).boundingBox()),
      );
      return tag.y - boat.y - boat.height;
    };
    await expect.poll(gap).toBeGreaterThanOrEqual(0);
  }
});

test('where there is room, the last board stands beside the ranking (S18)', async ({ visit }) => {
  const { page } = await open(visit, 'finale');
  await expect(results(page).getByRole('img', { name: /The path from the top/ })).toBeInViewport({
    ratio: 0.99,
  });
});

test('a new round shows no dice, and a roll that is over is not lit', async ({ visit }) => {
  const { page, players } = await open(visit, 'round-end', { press: ['kit:carryOn'] });
  expect(players[0].snapshot.view.lastRoll).not.toBeNull();
  await expect(page.locator('.dice')).toBeEmpty();
  await playOne(players);
  await expect(page.locator('.dice:not(.stale)')).toContainText('=');
  await playOne(players);
  await expect(page.locator('.dice.stale')).toContainText('=');
});

test('every diver in the water shows its heading, laden or not', async ({ visit }) => {
  const { page, players } = await open(visit, 'put-down', {}, PHONE);
  const { divers } = players[0].snapshot.view;
  const arrows = await page
    .locator('.diver [data-heading]')
    .evaluateAll((each) => each.map((arrow) => (arrow.getScreenCTM().d > 0 ? 'down' : 'up')));
  expect(arrows).toEqual(divers.map(({ heading }) => heading));
  expect(new Set(arrows).size).toBe(2);
  for (const choice of await button(page, /^Put down/).all()) await expect(choice).toHaveText('Put down');
});

test('when a phone is turned, no chip or diver slides across the page to its new place', async ({
  visit,
}) => {
  const { page } = await open(visit, 'put-down', {}, { ...PHONE, reducedMotion: 'no-preference' });
  await page.evaluate(() => {
    window.slides = 0;
    addEventListener(
      'transitionrun',
      ({ target }) => (window.slides += target.matches('.item, .diver, .diver *')),
    );
  });
  await resize(page, { width: 664, height: 390 });
  expect(await page.evaluate(() => window.slides)).toBe(0);
});

test('the stacks of seven or more lost chips lie in sight', async ({ visit }) => {
  const until = ({ rounds }) => rounds[0]?.stacks.length > 2;
  const { page, players } = await open(visit, 'round-end', { until, press: ['kit:carryOn'] }, PHONE);
  const items = page.locator('.item');
  await expect(items).toHaveCount(players[0].snapshot.view.path.length);
  const [water, last] = [await page.locator('.water').boundingBox(), await items.last().boundingBox()];
  expect(last.y + last.height).toBeLessThanOrEqual(water.y + water.height);
});

test('a roll lands where its tag said, and the chip there can be taken by pressing it', async ({ visit }) => {
  const { page, players } = await open(visit, 'first');
  const tags = await page
    .getByRole('img', { name: /a roll of/ })
    .evaluateAll((each) => each.map(({ ariaLabel }) => ariaLabel));
  expect(tags).toHaveLength(5);
  must(await players[0].move({ type: 'roll', turnBack: false }));
  const { lastRoll, divers } = players[0].snapshot.view;
  expect(tags).toContain(`Going down, a roll of ${lastRoll.steps} ends at depth ${divers[0].depth}`);
  await button(page, 'Take the item under your diver').click();
  await players[0].until(({ view }) => view.divers[0].carried.length === 1);
});

test('when nobody banked a chip, the result says so', async ({ visit }) => {
  const play = (view, seat) =>
    view.turn === seat
      ? view.step === 'roll'
        ? { type: 'roll', turnBack: view.divers[seat].depth > 0 }
        : { type: 'pass' }
      : undefined;
  const { page } = await open(visit, 'finale', { play });
  await expect(results(page)).toContainText('Nobody banked a chip');
  await afresh(page);
  await button(page, 'How to play').click();
  for (const lesson of ['Hop over divers', 'Stacks', 'Blanks', 'Two dice', 'Put an item down', 'A tie'])
    await expect(page.getByRole('dialog')).toContainText(lesson);
});
