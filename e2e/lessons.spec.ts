// Lessons, and the other ways of learning a game against bots.
import { must, playUntil, seatTable, serve, serveGame, startTable } from '@tableside/server/testing';
import { openPosition, remembering } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';
import { followLesson, LESSONS } from './screens/lessons.ts';
import {
  afresh,
  button,
  continueTo,
  expect,
  log,
  moves,
  movesSentBy,
  PHONE,
  press,
  prompt,
  sitAs,
  site,
  test,
} from './support/fixtures.ts';

const step = (page) => page.locator('[data-lesson]');
const ringed = (page) => page.locator('[data-suggested]');

for (const { id, name } of LESSONS)
  test(`the lesson of ${name} is played to its end from the home page, with no room and no name`, async ({
    visit,
  }) => {
    const page = await visit(site(await serveGame(id)), PHONE);
    const sockets = [];
    page.on('websocket', (socket) => sockets.push(socket));
    await page.getByRole('listitem', { name }).getByRole('link', { name: 'Learn in 3 minutes' }).click();
    await expect(page).toHaveURL(new RegExp(`/learn/${id}$`));
    await followLesson(page);
    await press(page, 'Play');
    await expect(page.getByRole('dialog', { name })).toContainText('Bots');
    expect(sockets).toEqual([]);
  });

test('a lesson refuses other moves with a reason, helps after a wrong answer, goes back, and can be left', async ({
  visit,
}) => {
  const page = await visit(`${site(await serve())}/learn/dots`);
  const key = (number) => page.locator(`[data-key="${number}"]`);
  await followLesson(page, 2);
  await afresh(page);
  await key(3).click({ force: true });
  await expect(page.getByRole('alert')).toContainText('pink ring');
  await followLesson(page, 5);
  await expect(key(3)).toHaveAttribute('aria-disabled', 'false');
  await expect(ringed(page)).toHaveCount(0);
  await afresh(page);
  await key(3).click();
  await expect(step(page)).toContainText('rules out 1 and 3');
  await expect(ringed(page)).toHaveAttribute('data-key', '5');
  await page.reload();
  await expect(step(page)).toHaveAttribute('data-lesson', '5');
  await press(page, 'Previous step');
  await expect(ringed(page)).toHaveAttribute('data-key', '14');
  await expect(key(9)).toHaveAccessibleName('Add 9, added');
  await press(page, 'Leave the lesson');
  await expect(button(page, 'Create a room').first()).toBeVisible();
});

test('a lesson in the lobby gives way to the match, and a press meant for it makes no move', async ({
  visit,
}) => {
  const server = await serve();
  const { code, tokens, players } = await seatTable(server.url, 'dots', 4, { rules: 'warm' });
  const page = await visit(undefined, PHONE);
  const sent = movesSentBy(page);
  await sitAs(page, site(server), code, tokens[1]);
  await press(page, 'Lesson');
  await followLesson(page, 2);
  const { x, y } = await ringed(page).boundingBox();
  must(await players[0].send({ type: 'start' }));
  await Promise.all(players.map((player) => player.sync()));
  await playUntil(players, ({ view }) => view.turn === 1);
  await expect(page.getByRole('dialog')).toContainText('The match has begun');
  await expect(step(page)).toBeHidden();
  await afresh(page);
  await page.touchscreen.tap(x + 5, y + 5);
  await expect(prompt(page)).toContainText('Your turn');
  expect(sent).toEqual([]);
});

for (const game of ['dots', 'deep-sea', 'dragons-gold'])
  test(`against bots at ${game}, a move is suggested with its reason, and made only when pressed`, async ({
    visit,
  }) => {
    const server = await serve();
    const page = await visit();
    const sent = movesSentBy(page);
    await remembering(page, { preferences: { hints: false, name: 'Ana' } });
    await page.goto(site(server));
    const index = ['dots', 'deep-sea', 'dragons-gold'].indexOf(game);
    await button(page, 'Play against bots').nth(index).click();
    await press(page, 'Set the table', /ready/);
    // The prompt is the player's own while a scene still stands before their turn.
    await continueTo(page.locator('.prompt.mine').filter({ hasNot: button(page, 'Continue') }));
    await press(page, 'Suggest a move');
    await expect(page.getByRole('status')).toContainText([/Add \d+\. The chance|only one thing|Send your/]);
    expect(sent).toEqual([]);
    // In Dragon's Gold the ring is on an adventurer, and then on a dragon.
    for (let ring = 0; ring < (game === 'dragons-gold' ? 2 : 1); ring++)
      await afresh(page).then(() => ringed(page).click());
    await expect.poll(() => sent).toHaveLength(1);
    await expect(ringed(page)).toHaveCount(0);
  });

test('among people no move is suggested', async ({ visit }) => {
  const server = await serve();
  const { code, tokens } = await startTable(server.url, 'deep-sea', 2);
  const page = await sitAs(await visit(), site(server), code, tokens[0]);
  await page.waitForLoadState('networkidle');
  await expect(button(page, 'Suggest a move')).toHaveCount(0);
});

for (const game of ['dots-warm', 'deep-sea', 'dragons-gold'])
  test(`the results of ${game} lead to the player's review, where a mistake is tried again against bots`, async ({
    visit,
  }) => {
    const room = await visit();
    await openPosition(room, await serve(), { ...POSITIONS[`${game}-finale`], play: 'random' });
    const opening = room.waitForEvent('popup');
    await room.getByRole('link', { name: 'Review' }).click();
    const page = await opening;
    await expect(page.getByRole('dialog').getByRole('button', { name: /Ana/ })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    await button(page, 'Try again').first().click();
    await expect(page.getByRole('status')).toContainText('dealt afresh');
    await expect(async () => {
      const next = moves(page)
        .or(button(page, 'Continue'))
        .or(page.locator('.adventurer[aria-disabled="false"]'));
      await ((await moves(page).count()) > 0 ? moves(page) : next)
        .last()
        .evaluateAll(([each]) => each?.click());
      await expect(log(page)).toContainText(/(Ben|Cleo|Dev) [a-z]/, { timeout: 300 });
    }).toPass();
    await press(page, 'Back to the review');
    await expect(page.getByRole('dialog')).toContainText('What mattered most');
    await press(page, 'Close');
    await page.getByRole('link', { name: 'Back to the room' }).click();
    await expect(page).toHaveURL(/\/r\/\w+$/);
  });
