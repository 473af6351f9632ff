// Friends elsewhere, through a stand-in for cloudflared and its service.
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from '@tableside/client';
import {
  autoplay,
  connect,
  must,
  openRoom,
  PUSHES,
  scratchFolder,
  serve,
  spawnServer,
  TunnelService,
} from '@tableside/server/testing';
import {
  button,
  continueTo,
  expect,
  giveName,
  moves,
  own,
  PHONE,
  press,
  prompt,
  results,
  sitAs,
  site,
  test,
  tokenIn,
} from './support/fixtures.ts';

const AT_HOME = { PUBLIC_URL: 'http://192.168.1.20:3000' };
const SHARE = 'Invite friends elsewhere';
const link = (page) => page.getByLabel('Invitation link').last();

test(
  'one press shares a room, a match is played through the tunnel, and at a new address one press lets everyone back',
  { tag: '@busy' },
  async ({ visit }) => {
    test.slow();
    const service = (await TunnelService.start()).install('cloudflared');
    service.warming = 1;
    const server = await spawnServer({ ...service.settings, ...AT_HOME });
    const { code, tokens } = await openRoom(server.url, 'dots', 1, { rules: 'hunt', games: 1 });
    const ana = await sitAs(await visit(), server.url, code, tokens[0]);
    await expect(ana.getByText('Same Wi-Fi only')).toBeVisible();
    await press(ana, SHARE);
    await expect(ana.getByText('Keep this computer awake. Cloudflare can see the traffic.')).toBeVisible();
    const first = `${service.url}/r/${code}`;
    await expect(link(ana)).toHaveValue(first);
    await expect(ana.getByRole('img', { name: `QR code for ${first}` })).toBeVisible();

    const ben = await visit(first, PHONE);
    await giveName(ben, 'Ben');
    await expect(own(ben)).toContainText('Ben');
    await expect(button(ben, 'Stop sharing')).toBeHidden();
    const cleo = must(await new Api(service.url).join(code, { name: 'Cleo' }));
    const clients = [
      await connect(server.url, code, tokens[0]),
      await connect(service.url, code, cleo.token),
    ];
    must(await clients[0].send({ type: 'add-bot' }));
    await press(ana, 'Start the game');
    for (const client of clients) autoplay(client);
    await expect(async () => {
      const next = moves(ben).or(button(ben, 'Continue')).first();
      if (await next.isVisible())
        await ben.keyboard.press('Tab').then(() => next.press('Enter', { timeout: 500 }));
      expect(clients[0].snapshot.winners).not.toBeNull();
    }).toPass({ intervals: [50], timeout: 120_000 });
    await continueTo(results(ben));
    for (const client of clients) client.close();

    service.dropPrograms();
    await expect(ana.getByText('The link for friends has changed')).toBeVisible();
    await press(ana, 'New link');
    const second = `${service.url}/r/${code}`;
    expect(second).not.toBe(first);
    await expect(link(ana)).toHaveValue(second);
    await ana.keyboard.press('Escape');
    await expect(ben.getByText('The host’s computer may be asleep')).toBeVisible();
    await ben.reload();
    await expect(ben.getByText('The host’s computer is probably asleep')).toBeVisible();

    const french = await visit(second, { ...PHONE, locale: 'fr' });
    await expect(french.getByText('Were you playing here?')).toBeVisible();
    await press(french, 'Join or rejoin');
    await expect(french.getByRole('dialog').getByRole('button', { name: /français/ })).toBeVisible();
    await french.close();

    const friends = { Ben: ben, Cleo: await visit() };
    for (const [name, page] of Object.entries(friends)) {
      await page.goto(second);
      if (page === ben) await press(page, 'Join or rejoin');
      await press(page, new RegExp(`I am .?${name}`), 'Yes, ask the host');
    }
    await press(ana, 'Let all in');
    for (const [name, page] of Object.entries(friends)) {
      await expect.poll(() => tokenIn(page, code)).toBeTruthy();
      const { room, member } = (await connect(server.url, code, await tokenIn(page, code))).snapshot;
      expect(room.history[0].players).toContainEqual({ member, name, bot: false });
    }

    await ben.goto(service.url);
    await button(ben, 'Create a room').first().click();
    await expect(ben.getByRole('dialog')).toContainText('This address is for joining and watching');
    await friends.Cleo.goto(service.url);
    await button(friends.Cleo, 'Create a room').first().click();
    await expect(friends.Cleo.getByRole('link', { name: server.url })).toBeVisible();
    await ana.goto(server.url);
    await button(ana, 'Create a room').first().click();
    await press(ana, 'Create the room');
    await expect(link(ana)).toHaveValue(new RegExp(`^${service.url}/r/`));
  },
);

test('over days, the host is warned that the link will not last, and a friend at home is taken to it for notifications', async ({
  visit,
}) => {
  const service = (await TunnelService.start()).install('cloudflared');
  const server = await spawnServer({ ...service.settings, ...AT_HOME, ...PUSHES, SHARE: 'on' });
  const { code, tokens } = await openRoom(server.url, 'deep-sea', 2);
  must(await (await connect(server.url, code, tokens[0])).send({ type: 'set-room', unhurried: true }));
  const ana = await sitAs(await visit(), server.url, code, tokens[0]);
  await expect(ana.getByText('This link lasts until Tableside stops')).toBeVisible();

  const ben = await sitAs(await visit(), site(server), code, tokens[1]);
  await press(ben, 'Notify me', 'Go to that link', /^Yes/);
  await expect(own(ben)).toContainText('Ben');
  expect(ben.url()).toBe(`${service.url}/r/${code}`);
});

test('with nothing installed the button gives the command, and works once that has been run', async ({
  visit,
}) => {
  const service = await TunnelService.start();
  const server = await spawnServer({ ...service.settings, SHARE: 'off' });
  const page = await visit(`${server.url}/r/${(await openRoom(server.url)).code}`);
  await press(page, SHARE);
  await expect(page.getByLabel('Command')).toHaveValue(/cloudflared/);
  await press(page, 'Try again');
  await expect(page.getByRole('alert')).toContainText('still not found');
  service.install('cloudflared');
  await press(page, 'Try again');
  await expect(link(page)).toHaveValue(/^https:/);
  await press(page, 'Stop sharing', 'Stop sharing');
  await expect(button(page, SHARE)).toBeVisible();
  await expect.poll(() => service.running).toBe(0);
});

test("a page that is not on the server's machine is told how to go further, and another site's cannot work the switch", async ({
  visit,
}) => {
  const service = (await TunnelService.start()).install('cloudflared');
  const server = await spawnServer({ ...service.settings, ...AT_HOME });
  const { code, tokens } = await openRoom(server.url);
  const page = await sitAs(await visit(), site(server), code, tokens[0]);
  await expect(
    page.getByText('Same Wi-Fi only. For friends elsewhere, start Tableside with --share.'),
  ).toBeVisible();
  await expect(button(page, SHARE)).toBeHidden();

  const { switchUrl } = must(await new Api(server.url).server());
  await page.route('**/other-site', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('http://localhost:8080/other-site');
  const tryIt = (url) =>
    fetch(url, { method: 'PUT' }).then(
      () => 'answered',
      () => 'refused',
    );
  expect(await page.evaluate(tryIt, switchUrl)).toBe('refused');
  expect(await (await fetch(switchUrl, { headers: { origin: server.url } })).json()).toEqual({
    status: 'off',
  });
});

test('an open page reloads after an upgrade, but not before its move has been taken', async ({ visit }) => {
  const server = await serve();
  const { code, tokens } = await openRoom(server.url, 'deep-sea', 2);
  const page = await sitAs(await visit(), server.url, code, tokens[0]);
  let loads = 0;
  page.on('load', () => (loads += 1));
  await page.waitForLoadState('networkidle');
  await server.close();
  await press(page, 'Start the game');
  const webFolder = scratchFolder();
  cpSync(new URL('../dist/web', import.meta.url), webFolder, { recursive: true });
  appendFileSync(join(webFolder, 'index.html'), '<!-- newer -->');
  await serve({ webFolder }, { DATA_DIR: server.folder, PORT: String(server.port) });
  await expect.poll(() => loads).toBe(1);
  await expect(page.getByText('Round 1 of 3')).toBeVisible();
  await expect(prompt(page)).toBeVisible();
  expect(loads).toBe(1);
});
