import { must, serve, startTable } from '@tableside/server/testing';
import { openPosition, resize } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';
import { WINDOWS } from './screens/windows.ts';
import {
  button,
  expect,
  expectAccessible,
  expectToFit,
  PHONE,
  sitAs,
  site,
  test,
} from './support/fixtures.ts';

const chat = (page) => page.getByRole('group', { name: 'Chat' });

for (const name of ['deep-sea-lobby', 'dragons-gold-first', 'dots-finale']) {
  test(`a phone at ${name} shows a message as it comes, and counts it until it is read`, async ({
    visit,
  }) => {
    const page = await visit(undefined, PHONE);
    const { players } = await openPosition(page, await serve(), POSITIONS[name]);
    for (const text of ['Hello', 'Are you there?']) must(await players[1].send({ type: 'chat', text }));
    const ticker = button(page, 'Log and chat, 2 unread');
    await expect(ticker.getByText('Are you there?')).toBeInViewport({ ratio: 0.75 });
    await expect(ticker.getByText('2', { exact: true })).toBeVisible();
    await ticker.tap();
    await expect(page.getByRole('group', { name: 'Chat' }).getByText('Are you there?')).toBeInViewport();
    await expect(button(page, 'Log and chat')).toBeVisible();
    for (const window of Object.values(WINDOWS).filter(({ target }) => target === 44)) {
      await resize(page, window);
      await expectToFit(page);
    }
    await expectAccessible(page);
  });
}

test('a right-to-left name stands on a line of its own, apart from the message', async ({ visit }) => {
  const page = await visit();
  const { players } = await openPosition(page, await serve(), POSITIONS['dots-lobby']);
  must(await players[2].send({ type: 'chat', text: 'مرحبا' }));
  const line = page.getByRole('group', { name: 'Chat' }).getByRole('listitem').filter({ hasText: 'مرحبا' });
  const [name, words] = [await line.locator('b').boundingBox(), await line.locator('p').boundingBox()];
  expect(words.y).toBeGreaterThanOrEqual(name.y + name.height - 1);
});

test('what was written while the page was closed is unread until it is seen, and says when it was written', async ({
  visit,
}) => {
  const page = await visit(undefined, { ...PHONE, timezoneId: 'UTC', locale: 'en-GB' });
  const { players } = await openPosition(page, await serve(), POSITIONS['deep-sea-roll']);
  const room = page.url();
  await page.goto(new URL('/', room).href);
  for (const text of ['Your move', 'Hello?']) must(await players[1].send({ type: 'chat', text }));
  await page.goto(room);
  await button(page, 'Log and chat, 2 unread').tap();
  const time = new Date(players[1].snapshot.chat.at(-2).at).toISOString().slice(11, 16);
  await expect(chat(page).getByRole('listitem').nth(-2)).toHaveText(
    new RegExp(`New.*Ben.*${time}.*Your move`, 's'),
  );
  await page.reload();
  await expect(button(page, 'Log and chat')).toBeVisible();
});

test('an insult leaves the top bar, the chat and the screen reader when its writer is muted', async ({
  visit,
}) => {
  const page = await visit(undefined, PHONE);
  const { players } = await openPosition(page, await serve(), POSITIONS['deep-sea-roll']);
  must(await players[2].send({ type: 'chat', text: 'You fool' }));
  await expect(button(page, 'Log and chat, 1 unread')).toContainText('You fool');
  must(await players[0].send({ type: 'mute', member: players[2].snapshot.member, muted: true }));
  await expect(page.locator('body')).not.toContainText('You fool');
  await expect(button(page, 'Log and chat')).toBeVisible();
});

test('an empty chat is one line high, and a table of bots has none', async ({ visit }) => {
  const server = await serve();
  const { code, tokens, players } = await startTable(server.url, 'deep-sea', 2);
  const page = await sitAs(await visit(), site(server), code, tokens[0]);
  expect((await page.locator('.chat').boundingBox()).height).toBeLessThan(2 * WINDOWS.laptop.target);
  must(await players[1].send({ type: 'stand' }));
  players[1].close();
  await expect(page.locator('.chat')).toBeHidden();
});
