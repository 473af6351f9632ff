// A number that is chosen before the player's turn.
import {
  afresh,
  button,
  continueTo,
  expect,
  expectToFit,
  moves as keys,
  movesSentBy,
  openPosition,
  PHONE,
  prompt,
  settled,
  test,
} from '@tableside/e2e';
import { must, playOne, playUntil, serve } from '@tableside/server/testing';
import { positions } from './positions.ts';

const add = (number) => ({ type: 'add', number });
const key = (page, number) => button(page, new RegExp(`^Add ${number}\\b`));

/** The first seat has chosen 11, and `last` makes the move that brings its turn. */
async function withEleven(visit, options = {}) {
  const page = await visit(undefined, options);
  const sent = movesSentBy(page);
  const until = ({ turn, numbers, added }) =>
    turn === 3 && added[0] < 2 && ![1, 11, 12].some((number) => numbers.includes(number));
  const { players } = await openPosition(page, await serve(), { ...positions.turn, until });
  await key(page, 11).click();
  await expect(prompt(page)).toHaveText('You will add 11 on your turn.');
  await afresh(page);
  const held = players[3].snapshot.view.numbers;
  const last = async () =>
    must(await players[3].move(add([2, 3, 4, 5, 6, 7].find((number) => !held.includes(number)))));
  return { page, sent, players, last };
}

/** Longer than a plan waits for its owner's hands. */
const linger = (page) => page.waitForTimeout(1800);

test('a number chosen while waiting is marked, can be taken back, and is played when the turn comes', async ({
  visit,
}) => {
  const page = await visit(undefined, PHONE);
  const sent = movesSentBy(page);
  const until = ({ turn, numbers }) => turn === 1 && ![5, 19].some((number) => numbers.includes(number));
  const { players } = await openPosition(page, await serve(), { ...positions.turn, until });
  await (await settled(button(page, /, dealt$/).first())).tap({ force: true });
  await expect(page.getByRole('alert')).toContainText('You already hold');
  await afresh(page);
  await button(page, /^Add 5\b/).tap();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(button(page, /^Add 5\b/)).toHaveAttribute('aria-pressed', 'true');
  await expect(prompt(page)).toHaveText('You will add 5 on your turn.');
  await expectToFit(page, 4);
  await button(page, 'Take it back').tap();
  await expect(prompt(page)).toContainText('is choosing');
  await button(page, /^Add 19\b/).tap();
  for (let count = 0; count < 2; count++) await playOne(players);
  expect(sent).toEqual([]);
  await playOne(players.slice(1));
  await expect.poll(() => sent).toEqual([{ type: 'add', number: 19 }]);
});

test('a number chosen for one game is not played in the next', async ({ visit }) => {
  const page = await visit();
  const sent = movesSentBy(page);
  const until = ({ turn, missing, found, guesses }) =>
    turn === 3 &&
    missing[3].reduce((a, b) => a + b) === 1 &&
    found
      .slice(0, 3)
      .flat()
      .some((number) => !guesses[3].includes(number) && !found[3].includes(number));
  const { players } = await openPosition(page, await serve(), { ...positions.turn, until });
  await page.locator('[data-key][aria-disabled="false"]').first().click();
  const { numbers, found } = players[3].snapshot.view;
  await players[3].move({ type: 'add', number: found.flat().find((number) => !numbers.includes(number)) });
  await expect(page.getByRole('alert')).toContainText('was not played');
  await Promise.all(players.map((player) => player.sync()));
  await playUntil(players, ({ view }) => view.turn === 0);
  await continueTo(keys(page).first());
  expect(sent).toEqual([]);
});

for (const [pressed, control, played] of [
  ['"Take it back"', (page) => button(page, 'Take it back'), []],
  ['another number', (page) => key(page, 12), [add(12)]],
])
  test(`pressing ${pressed} while the last move is acted out does not play the first choice`, async ({
    visit,
  }) => {
    const { page, sent, players, last } = await withEleven(visit, { reducedMotion: 'no-preference' });
    await control(page).hover();
    // Time stands still in the page, so the move stays in motion until the press hurries it.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 5000);
    await last();
    await expect(page.locator('.traveller').first()).toBeAttached();
    await page.mouse.down();
    await page.clock.runFor(150);
    await page.mouse.up();
    await page.clock.resume();
    await linger(page);
    expect(sent).toEqual(played);

    await Promise.all(players.map((player) => player.sync()));
    await playUntil(players, ({ view }) => view.turn === 0);
    await expect(prompt(page)).toContainText('Your turn');
    await linger(page);
    expect(sent).toEqual(played);
  });

test('typing another number withdraws the first, even if the turn comes before Enter', async ({ visit }) => {
  const { page, sent, last } = await withEleven(visit);
  await page.keyboard.type('1');
  await last();
  await page.keyboard.type('2');
  await linger(page);
  await expect(prompt(page)).toHaveText('Press Enter to add 12.');
  expect(sent).toEqual([]);
  await page.keyboard.press('Enter');
  await expect.poll(() => sent).toEqual([add(12)]);
});

test('the choice outlasts a reload, shows in a second tab, goes at Escape, and is played once', async ({
  visit,
}) => {
  const { page, sent, players, last } = await withEleven(visit);
  await page.reload();
  const second = await page.context().newPage();
  const sentBySecond = movesSentBy(second);
  await second.goto(page.url());
  const expectBoth = (words) =>
    Promise.all([page, second].map((tab) => expect(prompt(tab)).toContainText(words)));
  await expectBoth('You will add 11');
  await page.keyboard.press('Escape');
  await expectBoth('is choosing');
  await key(second, 12).click();
  await expectBoth('You will add 12');
  await last();
  await players[0].until(({ view }) => view.turn === 1);
  await expectBoth('is choosing');
  expect([...sent, ...sentBySecond]).toEqual([add(12)]);
});

test('Escape in the chat closes the chat and keeps the choice', async ({ visit }) => {
  const { page } = await withEleven(visit, PHONE);
  await button(page, 'Log and chat').tap();
  await expect(page.getByRole('complementary')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('complementary')).toBeHidden();
  await expect(prompt(page)).toHaveText('You will add 11 on your turn.');
});

test('a turn that came while the page was closed is not played on opening it', async ({ visit }) => {
  const { page, sent, last } = await withEleven(visit);
  const room = page.url();
  await page.goto(new URL('/', room).href);
  await last();
  await page.goto(room);
  await expect(page.getByRole('alert')).toContainText('was not played');
  await expect(prompt(page)).toContainText('Your turn');
  expect(sent).toEqual([]);
});

test('a second tab does not play the choice while a press in the first is taking it back', async ({
  visit,
}) => {
  const { page, sent, last } = await withEleven(visit);
  const second = await page.context().newPage();
  const sentBySecond = movesSentBy(second);
  await second.goto(page.url());
  await expect(prompt(second)).toContainText('You will add 11');
  await button(page, 'Take it back').hover();
  await page.mouse.down();
  await last();
  await page.waitForTimeout(5000);
  await page.mouse.up();
  await expect(prompt(second)).toContainText('Your turn');
  expect([...sent, ...sentBySecond]).toEqual([]);
});

test('on a phone, a number that a second tap has taken back is not lit when the turn comes', async ({
  visit,
}) => {
  const { page, last } = await withEleven(visit, PHONE);
  await key(page, 11).tap();
  await expect(prompt(page)).toContainText('is choosing');
  await last();
  await expect(prompt(page)).toContainText('Your turn');
  const face = (number) => key(page, number).locator('.live');
  const plain = await face(12).evaluate((shown) => getComputedStyle(shown).translate);
  await expect(face(11)).toHaveCSS('translate', plain);
});
