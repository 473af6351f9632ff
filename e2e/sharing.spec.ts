// Several people on one device.
import { playUntil, serve } from '@tableside/server/testing';
import { openPosition } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';
import {
  button,
  enter,
  expect,
  log,
  moves,
  nameBox,
  PHONE,
  press,
  prompt,
  settled,
  site,
  test,
} from './support/fixtures.ts';

const CLASSIC = {
  options: { rules: 'classic' },
  play: 'easy',
  until: ({ turn, added }) => turn === 0 && added[0] === 1,
};

const lift = (name) => new RegExp(`^I am .?${name}`);
const said = (page) => page.locator('[data-announcer]');
const cards = (page) => page.getByRole('region', { name: 'Your cards' });

async function open(visit, position, sharers, changes = {}) {
  const [page, server] = [await visit(), await serve()];
  return {
    page,
    server,
    ...(await openPosition(page, server, { ...POSITIONS[position], sharers, ...changes })),
  };
}

test('a family goes from the home page to Deep Sea, where the turn simply passes', async ({ visit }) => {
  const page = await visit(site(await serve()));
  await enter(page.getByRole('listitem', { name: 'Deep Sea' }).getByRole('button', { name: 'this device' }));
  await nameBox(page).fill('Ana');
  await page.getByLabel('Player 2').fill('Ben');
  await press(page, 'Set the table', 'Add a player here');
  await page.getByLabel('Player 3').fill('Cleo');
  await press(page, 'Add to the table');
  await expect(page.getByText('Players 3/6')).toBeVisible();
  await press(page, 'Start the game');
  const movers = new Set();
  while (movers.size < 3) {
    await expect(moves(page).first()).toBeVisible();
    const [name] = /Ana|Ben|Cleo/.exec(await prompt(page).textContent());
    movers.add(name);
    await enter(moves(page).first());
    await expect(log(page).getByRole('listitem').last()).toContainText(name);
  }
  await expect(log(page)).not.toContainText('You');
  await expect(button(page, 'Look in private')).toBeHidden();
});

test("in Dots a curtain hides each player's numbers, after a move and after a reload", async ({ visit }) => {
  const { page, players } = await open(visit, 'dots-turn', 2, CLASSIC);
  const table = page.getByRole('main');
  const secretless = async () => {
    await expect(button(page, 'Hide')).toBeHidden();
    await expect(table.getByRole('button', { name: /, (dealt|added)$/ })).toHaveCount(0);
    for (const part of [log(page), said(page)]) await expect(part).not.toContainText(/You |added \d/);
  };
  await expect(prompt(page)).toContainText(/Pass the device to .?Ana/);
  await secretless();
  await press(page, lift('Ana'));
  await expect(table.getByRole('button', { name: /, (dealt|added)$/ }).first()).toBeVisible();
  await expect(log(page)).toContainText('You added');
  await page.reload();
  await expect(button(page, lift('Ana'))).toBeVisible();
  await secretless();

  await press(page, lift('Ana'));
  await enter(moves(page).first());
  await expect(prompt(page)).toContainText(/Pass the device to .?Ben/);
  await expect(said(page)).toContainText(/Pass the device to .?Ben/);
  await secretless();
  await press(page, lift('Ben'));
  await enter(moves(page).first());
  await players[2].until(({ view }) => view.turn === 2);
  await expect(prompt(page)).toContainText('Cleo');
  await expect(button(page, lift(''))).toBeHidden();
});

test('a second Enter on "Look in private" shows nothing of the first player', async ({ visit }) => {
  const { page } = await open(visit, 'dots-turn', 2, CLASSIC);
  await enter(button(page, 'Look in private'));
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('heading')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(dialog.getByRole('button').first()).toBeFocused();
});

test('the host moves from the shared device to a phone in mid-match, and leaves the role behind', async ({
  visit,
}) => {
  const { page, players } = await open(visit, 'dots-turn', 2, CLASSIC);
  await press(
    page,
    /People and room/,
    'Actions for Ana',
    'Move to another device',
    /^Make .?Ben.? host first/,
  );
  await players[1].until(({ host }) => host);
  const phone = await visit(await page.getByRole('textbox', { name: 'Seat link' }).inputValue(), PHONE);
  await enter(moves(phone).first());
  await expect(page.getByRole('textbox', { name: 'Seat link' })).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(prompt(page)).toContainText(/Pass the device to .?Ben/);
  await page.reload();
  await expect(moves(page).first()).toBeVisible();
  await expect(page.locator('[data-player="1"] .own')).toBeVisible();
});

test('in a negotiation each agrees for themselves, and can look at their own things', async ({ visit }) => {
  const { page, players } = await open(visit, 'dragons-gold-negotiation', 4);
  const { seats, agreed } = players[0].snapshot.view.negotiation;
  const names = seats.map((seat) => players[0].snapshot.room.seats[seat].name);
  await expect(cards(page)).toBeHidden();
  await press(page, 'Look in private', lift('Ana'));
  await expect(cards(page)).toBeVisible();
  await press(page, 'Hide');
  await expect(cards(page)).toBeHidden();

  for (const [index, name] of names.entries()) {
    if (agreed.includes(seats[index])) continue;
    const agree = button(page, new RegExp(`${name}.?: Agree$`));
    await expect(agree).toBeEnabled();
    await enter(agree);
    await players[0].until(({ log }) => log.findLast(({ type }) => type === 'agree').seat === seats[index]);
  }
  await players[0].until(({ log }) => log.at(-1).type !== 'agree');
  await expect(log(page)).not.toContainText(/You |drew (?!\d|a card)/);
});

test('a thief sees what they stole, and then the curtain falls on it', async ({ visit }) => {
  const { page, players } = await open(visit, 'dragons-gold-theft', 6);
  await press(page, lift('Max'));
  await enter(page.locator('.victim').first());
  await players[0].until(({ log }) => log.some(({ type, colour }) => type === 'steal' && colour));
  await expect(page.locator('[data-scene]')).toBeVisible();
  await expect(said(page)).toContainText('You stole 1');
  await press(page, 'Continue');
  await expect(button(page, 'Hide')).toBeHidden();
  await expect(page.locator('body')).not.toContainText('stole 1');
  expect(await page.evaluate(() => JSON.stringify(history.state))).not.toContain('steal');
});

test("a slow double tap does not make the next player's move", async ({ visit }) => {
  const until = ({ turn, step, path, divers }) =>
    turn === 0 && step === 'search' && path[divers[0].depth - 1].length > 0;
  const { page, players } = await open(visit, 'deep-sea-shared', 6, { until });
  const { x, y, width, height } = await button(page, 'Leave it').boundingBox();
  const [session, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  const { phase } = players[0].snapshot;
  // Each press carries its own time, so the gap is the same on a busy machine.
  for (const timestamp of [start, start + 0.9]) {
    const at = { x: x + width - 20, y: y + height / 2, button: 'left', clickCount: 1, timestamp };
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', { type, ...at });
    await expect(prompt(page)).toContainText('WWW');
    await settled(moves(page).last());
  }
  await players[0].sync();
  expect(players[0].snapshot.phase).toBe(phase + 1);
});

test('someone who only looks is told who waits, and the curtain falls for a result that everyone will see', async ({
  visit,
}) => {
  const { page, players } = await open(visit, 'dots-turn', 2, CLASSIC);
  await press(page, 'Look in private', lift('Ben'));
  await expect(prompt(page)).toContainText(/pass the device to .?Ana/);
  await playUntil(players, ({ view }) => view.game === 2);
  await expect(page.locator('[data-scene]')).toBeVisible();
  await expect(button(page, 'Hide')).toBeHidden();
});
