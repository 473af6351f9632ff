import { must, openRoom, openTournament, serve } from '@tableside/server/testing';
import {
  afresh,
  button,
  expect,
  expectAccessible,
  PHONE,
  prompt,
  site,
  sitAs,
  test,
} from './support/fixtures.ts';

test('the page asks for the key to create a room once', async ({ visit }) => {
  const server = await serve({}, { CREATE_KEY: 'open sesame' });
  const page = await visit();
  async function create() {
    await page.goto(site(server));
    await button(page, /^Create a room/)
      .first()
      .click();
    await page.getByLabel('Your name').fill('Ana');
    await afresh(page);
    await button(page, 'Create the room').click();
  }
  await create();
  await expect(page.getByRole('alert')).toContainText('needs a key');
  await page.getByLabel('Server’s key').fill('open barley');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('That key is wrong.');
  await page.getByLabel('Server’s key').fill('open sesame');
  await page.keyboard.press('Enter');
  await expect(prompt(page)).toBeVisible();
  await create();
  await expect(prompt(page)).toBeVisible();
});

test('the operator sees the load and the rooms, and deletes one', async ({ visit }) => {
  const server = await serve({}, { ADMIN_KEY: 'key' });
  const [{ code, tokens }, other] = [await openRoom(server.url), await openRoom(server.url)];
  const player = await sitAs(await visit(), site(server), code, tokens[0]);
  const page = await visit(`${site(server)}/admin`, PHONE);
  for (const key of ['ключ', ' key ']) {
    await page.getByLabel('Admin key').fill(key);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveCount(Number(key === 'ключ'));
  }
  await expect(page.getByRole('listitem').filter({ hasText: code })).toContainText(/Dots\s*1 connected/);
  await expectAccessible(page);
  await button(page, `Delete room ${code}`).click();
  await afresh(page);
  await button(page, 'Delete for good').click();
  await expect(page.getByRole('listitem')).toHaveText([new RegExp(other.code)]);
  await expect(player.getByRole('heading')).toHaveText('No such room');
});

test("a tournament's table has no host, so the operator is offered no link for one", async ({ visit }) => {
  const server = await serve({}, { ADMIN_KEY: 'key' });
  const cup = await openTournament(server.url, 4);
  must(await cup.start(1));
  const table = must(await cup.api.seat(cup.code, cup.tokens[0])).room;
  const page = await visit(`${site(server)}/admin`);
  await page.getByLabel('Admin key').fill('key');
  await page.keyboard.press('Enter');
  await expect(button(page, `Delete room ${table}`)).toBeVisible();
  await expect(page.getByRole('button', { name: / link for / })).toHaveText(['Organiser link']);
});

test('a host on several networks picks the address of the invitation', async ({ visit }) => {
  const server = await serve();
  server.context.publicUrls = async () => ['http://192.168.1.20:3000', 'http://100.64.0.7:3000'];
  const { code, tokens } = await openRoom(server.url);
  const page = await sitAs(await visit(), server.url, code, tokens[0]);
  await expect(page.getByLabel('Invitation link')).toHaveValue(`http://192.168.1.20:3000/r/${code}`);
  await page.getByLabel('Address').selectOption({ label: '100.64.0.7' });
  await page.reload();
  await expect(page.getByRole('img', { name: `QR code for http://100.64.0.7:3000/r/${code}` })).toBeVisible();
});

test('a lobby with a hundred named spectators still shows its invitation and its settings', async ({
  visit,
}) => {
  const server = await serve();
  const { code, tokens } = await openRoom(server.url);
  for (let guest = 0; guest < 100; guest++) await server.api.join(code, { name: `Guest ${guest}` });
  const page = await sitAs(await visit(), site(server), code, tokens[0]);
  await expect(page.getByText('96 more are watching.')).toBeVisible();
  await expect(page.getByRole('img', { name: /QR code/ })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('combobox', { name: 'Game', exact: true })).toBeInViewport();
});
