import { must, playOne, seatTable, serve } from '@tableside/server/testing';
import { button, expect, PHONE, site, sitAs, test } from './support/fixtures.ts';
import { openPosition } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';

const coach = (page) => page.getByRole('region', { name: 'Coach' });

for (const [game, says] of [
  ['dots', /is closest, and needs at most \d+ more/],
  ['dots-warm', /needs about \d+ more/],
  ['deep-sea', /chance of getting home for .* is \d+%/],
])
  test(`a spectator of ${game} gets a reading, worked out in a worker`, async ({ visit }) => {
    const page = await visit();
    await openPosition(page, await serve(), POSITIONS[`${game}-spectator`]);
    await expect(coach(page)).toContainText(says);
    expect(page.workers()).toHaveLength(1);
    await page.setViewportSize(PHONE.viewport);
    await expect(page.locator('[data-glance]')).toBeInViewport({ ratio: 1 });
  });

test("Dragon's Gold offers no reading, and a television shows none until it is asked for", async ({
  visit,
}) => {
  const [server, page, tv] = [await serve(), await visit(), await visit()];
  await openPosition(page, server, POSITIONS['dragons-gold-spectator']);
  await openPosition(tv, server, { ...POSITIONS['deep-sea-tv'], coached: undefined });
  await expect(coach(tv).getByRole('checkbox')).not.toBeChecked();
  await expect(coach(page)).toHaveCount(0);
  await coach(tv).getByRole('checkbox').check();
  await expect(coach(tv)).toContainText(/\d+%/);
});

for (const game of ['dots', 'deep-sea', 'dragons-gold']) {
  test(`a review of ${game} shows each decision through that player's eyes, with the better move lit`, async ({
    visit,
  }) => {
    const page = await visit();
    await openPosition(page, await serve(), POSITIONS[`${game}-review`]);
    const review = page.getByRole('dialog');
    await expect(review.getByRole('heading')).toHaveText([/review/, 'Choices', 'Luck', 'What mattered most']);
    await review.getByRole('button', { name: /^Oluwafemi/ }).click();
    await expect(button(page, 'Show').first()).toBeVisible();
    const remarks = await review.locator('li p').allTextContents();
    await button(page, 'Show').first().click();
    for (const remark of remarks) {
      await expect(page.locator('[data-remark]')).toHaveText(remark);
      await expect(page.locator('[data-suggested]').first()).toBeInViewport();
      await expect(page.locator('main .own[title]').first()).toHaveText(/Oluwafemi/);
      await button(page, /^(Next decision|Back to the review)$/).press('Enter');
    }
    await expect(review).toBeVisible();
    await expect(page.locator('[data-suggested]')).toHaveCount(0);
  });
}

test('the reading follows the match', async ({ visit }) => {
  const page = await visit();
  const { players } = await openPosition(page, await serve(), POSITIONS['deep-sea-spectator']);
  const before = await coach(page).textContent();
  for (let move = 0; move < 4; move++) await playOne(players);
  await expect(coach(page)).not.toHaveText(before);
});

for (const [name, title, first] of [
  ['dots-game-end', 'How game 3 ended', /won\./],
  ['deep-sea-round-end', 'How round 2 ended', /did not get home/],
])
  test(`beside the scene of ${name}, the reading is of what has just ended`, async ({ visit }) => {
    const page = await visit();
    await openPosition(page, await serve(), { ...POSITIONS[name], page: 'spectator', coached: true });
    await expect(coach(page)).toContainText(title);
    await expect(coach(page)).toContainText(first);
    await button(page, 'Continue').click();
    await expect(coach(page)).not.toContainText(title);
  });

test('a review of Classic Dots says that the opener decided it', async ({ visit }) => {
  const page = await visit();
  await openPosition(page, await serve(), {
    ...POSITIONS['dots-review'],
    options: { games: 2 },
    awaits: undefined,
  });
  await expect(page.getByRole('dialog')).toContainText('the opener wins every game');
  await expect(button(page, 'Show')).toHaveCount(0);
});

test('a player can turn the coach on only when the rest of the table is bots', async ({ visit }) => {
  const server = await serve();
  const { code, tokens, players } = await seatTable(server.url, 'deep-sea', 2);
  for (const type of ['add-bot', 'start']) must(await players[0].send({ type }));
  const page = await sitAs(await visit(), site(server), code, tokens[0]);
  await expect(page.getByText('Round 1 of 3')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await expect(coach(page)).toHaveCount(0);
  must(await players[1].send({ type: 'stand' }));
  await expect(coach(page).getByRole('checkbox')).not.toBeChecked();
  expect(page.workers()).toEqual([]);
  await coach(page).getByRole('checkbox').check();
  await expect(coach(page)).toContainText('chance of getting home');
});
