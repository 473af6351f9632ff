import {
  afresh,
  button,
  enter,
  expect,
  expectAccessible,
  movesSentBy,
  openPosition,
  PHONE,
  prompt,
  results,
  settled,
  test,
} from '@tableside/e2e';
import { must, serveGame } from '@tableside/server/testing';
import { positions } from './positions.ts';

const cardsOf = (page) => page.getByRole('list', { name: 'Your cards' }).getByRole('button');
const balloon = (page, letter) => button(page, new RegExp(`^Send .* to balloon ${letter}`));
const opening = { ...positions.pair, options: { turns: 6 }, hints: false };

test('a match is played with motion by tap, drag and keyboard, and a held card outlasts a reload', async ({
  visit,
}) => {
  const page = await visit(undefined, { reducedMotion: 'no-preference' });
  const sent = movesSentBy(page);
  const { players } = await openPosition(page, await serveGame('aloft'), {
    ...opening,
    until: ({ pick }) => !pick,
  });
  const byTap = async () => {
    await cardsOf(page).first().click();
    await page.reload();
    await expect(cardsOf(page).first()).toHaveAttribute('aria-pressed', 'true');
    await balloon(page, 'A').click();
  };
  const byDrag = async () => {
    await (await settled(cardsOf(page).first())).hover();
    await page.mouse.down();
    await page.getByRole('img', { name: /^Balloon A/ }).hover({ force: true });
    await page.mouse.up();
  };
  const byKeys = async () => {
    await page.keyboard.press('ArrowRight');
    await expect(cardsOf(page).first()).toBeFocused();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    await expect(balloon(page, 'A')).toHaveCount(0);
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowRight');
    await expect(balloon(page, 'A')).toBeFocused();
    await page.keyboard.press('Enter');
  };
  const meant = [];
  for (const [turn, way] of [byTap, byDrag, byKeys, byDrag, byKeys, byTap].entries()) {
    await expect(prompt(page)).toContainText('Choose an animal.');
    await afresh(page);
    const [own, rival] = await Promise.all(
      players.map((player) => player.until(({ view }) => view.turn === turn)),
    );
    if (!rival.view.pick)
      must(await players[1].move({ type: 'send', weight: rival.view.hand[0], balloon: 0 }));
    meant.push({ type: 'send', weight: own.view.hand[0], balloon: 0 });
    await way();
    await players[0].until(({ view }) => view.turn > turn);
    await expect(prompt(page)).not.toContainText('Choose');
  }
  await expect(results(page)).toBeVisible();
  expect(sent).toEqual(meant);
});

test('the discard pile is spread out by a key, with the newest first', async ({ visit }) => {
  const page = await visit();
  const { players } = await openPosition(page, await serveGame('aloft'), positions.crowded);
  await enter(button(page, /^Discard pile/));
  const weights = players[0].snapshot.view.discard.toReversed();
  const cards = page.getByRole('dialog').getByRole('listitem');
  await expect(cards).toContainText(weights.map(String));
  await expectAccessible(page);
});

test('on a shared device the curtain falls on the last to choose, so that all can watch', async ({
  visit,
}) => {
  const page = await visit(undefined, PHONE);
  const until = ({ chosen }) => chosen.join() === 'false,true';
  await openPosition(page, await serveGame('aloft'), { ...opening, until, sharers: 2 });
  await enter(page.locator('.lift'));
  await page.waitForTimeout(1600);
  await enter(cardsOf(page).first());
  await enter(balloon(page, 'B'));
  await expect(page.locator('.lift')).toBeVisible();
  await expect(cardsOf(page)).toHaveCount(0);
});
