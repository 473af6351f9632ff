import {
  afresh,
  button,
  continueTo,
  enter,
  expect,
  expectToFit,
  moves,
  movesSentBy,
  openPosition,
  PHONE,
  prompt,
  scene,
  settled,
  test,
  type Locator,
  type Page,
} from '@tableside/e2e';
import { connect, must, playUntil, serve } from '@tableside/server/testing';
import { positions } from './positions.ts';

async function open(visit, name: string, changes = {}, options = {}) {
  const page: Page = await visit(undefined, options);
  const [sent, server] = [movesSentBy(page), await serve()];
  return {
    page,
    sent,
    server,
    ...(await openPosition(page, server, { ...positions[name], ...changes })),
  };
}

async function dragByFinger(from: Locator, to: Locator) {
  const session = await from.page().context().newCDPSession(from.page());
  const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const [start, end] = [centre(await from.boundingBox()), centre(await to.boundingBox())];
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  for (const part of [0.3, 0.6, 1]) {
    const point = { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

const holding =
  (card, test = () => true) =>
  (view, cues) =>
    view.step === 'place' &&
    view.turn === 0 &&
    cues.at(-1)?.type === 'place' &&
    view.hand.includes(card) &&
    test(view);
const tray = (page: Page, name: string) => page.getByRole('group', { name: `${name}’s tray` });

test('a finger drags an adventurer to a dragon', async ({ visit }) => {
  const { page, sent } = await open(visit, 'first', {}, PHONE);
  await dragByFinger(button(page, 'thief: active'), page.getByRole('group', { name: /^Dragon C/ }));
  await expect.poll(() => sent).toEqual([{ type: 'place', adventurer: 'thief', dragon: 2 }]);
});

test('a finger drags a stone to a tray, and one that is let go anywhere else goes back', async ({
  visit,
}) => {
  const { page, sent } = await open(visit, 'negotiation-pair', { names: undefined }, PHONE);
  const stone = page.getByRole('group', { name: 'Pile' }).getByRole('button').first();
  for (const elsewhere of [
    page.locator('li:not(.atTray) [data-player]').first(),
    page.getByRole('region', { name: 'Your hoard' }),
  ]) {
    await dragByFinger(stone, elsewhere);
    await expect(page.locator('[data-put]')).toHaveCount(0);
  }
  expect(sent).toEqual([]);
  await dragByFinger(stone, tray(page, 'Ana'));
  await expect.poll(() => sent).toMatchObject([{ type: 'shift', from: 'pile', to: 0, count: 1 }]);
  await expect(page.getByRole('banner')).toContainText(/You moved 1 \w+ to your tray/);
});

test('a chosen stone survives others’ changes, until someone moves that very stone', async ({ visit }) => {
  const { page, players } = await open(visit, 'negotiation-largest', { hints: false }, PHONE);
  const { pile } = players[1].snapshot.view.negotiation;
  const colour = Object.keys(pile).find((each) => pile[each] === 2);
  await button(page, `${colour} in the pile`).last().tap();
  const shift = async () => must(await players[1].move({ type: 'shift', colour, from: 'pile', to: 1 }));
  await shift();
  await expect(page.getByRole('img', { name: new RegExp(`^${colour} in .*tray`) })).toHaveCount(1);
  await expect(button(page, /^Move to/)).toHaveCount(6);
  await shift();
  await expect(page.getByRole('alert')).toContainText('Someone else moved the stone');
  await expect(button(page, /^Move to/)).toHaveCount(0);
});

test('an offer being drafted keeps its partner when a spectator comes, and its answer is told', async ({
  visit,
}) => {
  const { page, sent, server, code, players } = await open(
    visit,
    'market',
    { names: undefined, until: ({ market }) => market },
    PHONE,
  );
  await button(page, 'Trade with Elif').tap();
  for (const [type, told] of [
    ['withdraw', 'Elif declined your offer'],
    ['accept', 'Elif accepted'],
  ]) {
    await afresh(page);
    await button(page, /^You give: add/)
      .and(page.locator('[aria-disabled="false"]'))
      .first()
      .tap();
    await connect(server.url, code);
    await button(page, 'Make the offer to Elif').tap();
    const { view } = await players[4].until((snapshot) => snapshot.view.market.offers.length > 0);
    must(await players[4].move({ type, with: 0, offer: view.market.offers[0].id }));
    await expect(page.getByRole('list', { name: 'Offers' }).getByText(told)).toBeInViewport({ ratio: 1 });
    await expectToFit(page, 6);
  }
  expect(sent).toMatchObject([{ to: 4 }, { to: 4 }]);
});

test('with the bag empty, no dragon shows hidden stones, and the scrying glass cannot be wasted', async ({
  visit,
}) => {
  const until = holding(
    'scrying-glass',
    ({ bag, dragons }) =>
      bag === 0 &&
      dragons.some((dragon) => dragon?.hidden > 0 && dragon.scriedBy.length === 0) &&
      dragons.every((dragon) => !dragon?.scriedBy.length),
  );
  const { page, sent } = await open(visit, 'place-largest', { until });
  await expect(page.getByRole('group', { name: /^Dragon/ }).getByText('?')).toHaveCount(0);
  await button(page, /^Scrying glass/).click();
  await (await settled(button(page, /^Look under/).first())).click({ force: true });
  await expect(page.getByRole('alert')).toContainText('hides nothing');
  expect(sent).toEqual([]);
});

for (const [position, presses, move] of [
  ['light-fingers', [/^Take .* from dragon/], { card: 'light-fingers' }],
  ['recall', [/^Bring your/], { card: 'recall' }],
  ['shifting-dust', ['Swap dragon A', 'Swap dragon B'], { card: 'shifting-dust', dragons: [0, 1] }],
]) {
  test(`${position} is played by pressing the pieces that it is for`, async ({ visit }) => {
    const { page, sent, players } = await open(visit, position, { press: [] }, PHONE);
    if (new Set(players[0].snapshot.view.hand).size > 1) await button(page, /^See \d+ cards$/).tap();
    await afresh(page);
    await button(page, new RegExp(`^${position.replace('-', ' ')}`, 'i')).tap();
    const onDragons = page.getByRole('group', { name: /^Dragon/ });
    for (const name of presses) await onDragons.getByRole('button', { name, disabled: false }).first().tap();
    await expect.poll(() => sent).toMatchObject([move]);
  });
}

test('a piece in hand and an offer being drafted outlast a reload', async ({ visit }) => {
  const placing = (await open(visit, 'first')).page;
  await button(placing, 'thief: active').click();
  await placing.reload();
  await expect(button(placing, 'thief: active')).toHaveAttribute('aria-pressed', 'true');

  const { page, sent } = await open(visit, 'market', { names: undefined, until: ({ market }) => market });
  await button(page, 'Trade with Elif').click();
  await button(page, /^You get: add.*gold/).click();
  await page.reload();
  await expect(
    page.locator('li', { has: page.getByRole('img', { name: 'Your trading partner' }) }),
  ).toContainText('Elif');
  await expect(page.locator('[data-player].active')).toHaveCount(0);
  await button(page, 'Make the offer to Elif').click();
  await expect.poll(() => sent).toMatchObject([{ to: 4, want: { gold: 1 } }]);
});

test("a phone has the phrases' words, the tray's worth, the hoard's points and how to score", async ({
  visit,
}) => {
  const { page } = await open(visit, 'negotiation', {}, PHONE);
  for (const words of ['Deal?', 'More gold for me', 'Gems for me', 'Not fair', 'Hurry!'])
    await expect(page.getByText(words, { exact: true })).toBeInViewport({ ratio: 1 });
  for (const holder of [tray(page, 'Ana'), page.getByRole('region', { name: 'Your hoard' })])
    await expect(holder.getByText(/\d points?/).filter({ visible: true })).toBeInViewport({ ratio: 1 });
  await expect(
    tray(page, 'Ana')
      .getByRole('img', { name: /, strength \d/ })
      .first(),
  ).toBeInViewport({ ratio: 1 });
  await button(page, 'How to score').tap();
  await expect(page.getByRole('dialog')).toContainText('gold 3 each');
});

test('a phone names the adventurers, and shows that there are more offers than fit', async ({ visit }) => {
  const { page, players } = await open(visit, 'market', {}, PHONE);
  await expect(page.getByText('magician', { exact: true })).toBeInViewport({ ratio: 1 });
  const more = page.getByRole('list', { name: 'Offers' }).getByText('More');
  await expect(more).toBeHidden();
  for (const seat of [4, 5])
    must(await players[seat].move({ type: 'offer', to: 0, give: {}, want: { silver: 1 } }));
  await expect(more).toBeInViewport({ ratio: 0.9 });
  await button(page, 'Decline').last().scrollIntoViewIfNeeded();
  await expect(more).toBeHidden();
});

test('an offer stays where it is when the one above it is withdrawn', async ({ visit }) => {
  const { page, players } = await open(visit, 'market', {}, PHONE);
  await expect(prompt(page)).toHaveText('Market! You have an offer.');
  const declines = button(page, 'Decline');
  const last = await declines.last().boundingBox();
  const [{ from, id }] = players[0].snapshot.view.market.offers;
  await declines.first().focus();
  must(await players[from].move({ type: 'withdraw', with: 0, offer: id }));
  await expect(declines).toHaveCount(2);
  expect(await declines.last().boundingBox()).toEqual(last);
  await expect(prompt(page)).toBeFocused();
});

test('an offer that comes after many were withdrawn is brought into sight', async ({ visit }) => {
  const { page, players } = await open(visit, 'market', { until: ({ market }) => market }, PHONE);
  const offer = async () =>
    must(await players[1].move({ type: 'offer', to: 0, give: {}, want: { silver: 1 } }));
  for (let count = 0; count < 7; count++) await offer();
  await expect(button(page, 'Decline')).toHaveCount(7);
  for (const { id } of players[1].snapshot.view.market.offers.slice(0, -1))
    must(await players[1].move({ type: 'withdraw', with: 0, offer: id }));
  await expect(button(page, 'Decline')).toHaveCount(1);
  await expect(button(page, 'Decline')).toBeInViewport({ ratio: 0.9 });
});

test('the last deal gives no total away before the finale', async ({ visit }) => {
  const until = ({ negotiation, dragons, kill }) =>
    negotiation &&
    negotiation.agreed.length === negotiation.seats.length - 1 &&
    dragons.every((dragon) => !dragon) &&
    kill.attackers.every(({ adventurer }) => adventurer !== 'thief');
  const { page, players } = await open(visit, 'negotiation', { until });
  await playUntil(players, ({ winners }) => winners);
  const totals = page.locator('[data-player]').getByRole('img', { name: /^\d+ points?$/ });
  await expect(scene(page)).toBeVisible();
  expect(await totals.count()).toBe(0);
  await continueTo(totals.first());
});

test('an unhurried negotiation shows no clock, until someone is told the stakes and starts it', async ({
  visit,
}) => {
  const { page, players } = await open(visit, 'negotiation', {}, PHONE);
  must(await players[0].send({ type: 'set-room', unhurried: true }));
  await expect(page.getByRole('timer')).toHaveCount(0);
  await button(page, 'Start one…').tap();
  await expect(page.getByRole('dialog')).toContainText('nobody gets this treasure');
  await afresh(page);
  await button(page, 'Start the clock').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('timer').first()).toBeVisible();
});

test('a ward leaves a mark on its player', async ({ visit }) => {
  const until = ({ negotiation, hand }) => negotiation?.seats.includes(0) && hand.includes('ward');
  const { page } = await open(visit, 'negotiation', { until }, PHONE);
  await button(page, /^Ward/).tap();
  await button(page, 'Play it').tap();
  await expect(tray(page, 'Ana').getByRole('img', { name: 'Protected by a ward' })).toBeVisible();
  await expectToFit(page, 4);
});

test('drawn cards are shown, and the two kinds of theft say which they are', async ({ visit }) => {
  await expect(scene((await open(visit, 'drawn')).page).getByRole('listitem')).toHaveCount(3);
  await expect((await open(visit, 'theft')).page.getByText('drawn blind')).toBeVisible();
  const until = ({ turn, theft }) => turn === 0 && theft?.open;
  await continueTo(
    (await open(visit, 'theft', { until, press: [] })).page.getByText('The thief sees the hoard'),
  );
});

test('the slain dragons are a pile with the latest on top, beside the deck of those to come', async ({
  visit,
}) => {
  const until = ({ step, deck, turn }, cues) =>
    step === 'place' && turn === 0 && deck.dragons < 12 && cues.at(-1)?.type === 'place';
  const { page, players } = await open(visit, 'place', { until }, PHONE);
  const { view, log } = players[0].snapshot;
  const slain = log.filter(({ type }) => type === 'slay').length;
  await expect(
    page.getByRole('img', { name: new RegExp(`^Discard pile: ${slain} cards, with \\w+ on top`) }),
  ).toBeVisible();
  await expect(page.getByRole('img', { name: `${view.deck.dragons} dragons to come` })).toBeVisible();
  await expectToFit(page, 4);
});

test('by keyboard, the dragons come straight after the viewer’s own pieces', async ({ visit }) => {
  const { page } = await open(visit, 'first');
  await enter(button(page, 'magician: active'));
  for (let tabs = 0; tabs < 3; tabs++) await page.keyboard.press('Tab');
  await expect(moves(page).first()).toBeFocused();
});

test('arrow keys go to the stones, and with one in hand to the trays', async ({ visit }) => {
  const { page, sent, players } = await open(visit, 'negotiation-pair');
  const [, other] = players[0].snapshot.view.negotiation.seats;
  for (const key of ['ArrowRight', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await expect.poll(() => sent).toMatchObject([{ type: 'shift', from: 'pile', to: other }]);
});
