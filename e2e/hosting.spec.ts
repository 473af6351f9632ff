import { findProgram, freePort, openRoom, spawnServer, startNginx } from '@tableside/server/testing';
import { afresh, button, expect, prompt, site, test } from './support/fixtures.ts';

const nginx = findProgram('nginx');

test('Copy never claims a success that it did not have', async ({ visit }) => {
  const server = await spawnServer();
  const page = await visit(`${site(server)}/r/${(await openRoom(server.url)).code}`);
  await page.evaluate(() => (document.execCommand = () => false));
  await button(page, 'Copy').click();
  await expect(page.getByText('It is selected')).toBeVisible();
  await expect(button(page, 'Copied')).toBeHidden();
});

test('on localhost the QR code holds an address that others can reach, or warns', async ({ visit }) => {
  for (const [PUBLIC_URL, warnings] of [
    ['http://192.168.1.20:3000', 0],
    ['', 1],
  ]) {
    const server = await spawnServer({ PUBLIC_URL });
    const { code } = await openRoom(server.url);
    const page = await visit(`${server.url}/r/${code}`);
    await expect(
      page.getByRole('img', { name: `QR code for ${PUBLIC_URL || server.url}/r/${code}` }),
    ).toBeVisible();
    await expect(page.getByText('Other machines cannot open this address')).toHaveCount(warnings);
  }
});

for (const [upgrade, upstream] of [
  ['with', 'http://tableside'],
  ['without', 'http://tableside/'],
]) {
  test(`behind a proxy under /games/, ${upgrade} WebSocket upgrade`, async ({ visit }) => {
    test.skip(!nginx);
    const port = await freePort();
    const base = `http://table.test:${port}/games`;
    const server = await spawnServer({ PUBLIC_URL: base, TRUST_PROXY: '1' });
    // The first passes the prefix on, and the second cuts it off.
    const edit = (config) =>
      config
        .replace('location / {', 'location /games/ {')
        .replace('http://tableside', upstream)
        .replace('$http_upgrade;', upgrade === 'with' ? '$&' : '"";');
    await startNginx(nginx, [server.port], edit, port);

    const page = await visit();
    const urls = [];
    page.on('request', (request) => urls.push(request.url()));
    await page.goto(`${base}/`);
    await page.getByRole('button', { name: 'Create a room' }).nth(1).click();
    await page.getByLabel('Your name').fill('Ana');
    await afresh(page);
    await button(page, 'Create the room').click();
    await button(page, 'Add easy bot').click();
    await expect(page.getByText('Players 2/6')).toBeVisible();
    await page.reload();
    expect(page.url()).toMatch(new RegExp(`^${base}/r/\\w{6}$`));
    await expect(page.getByLabel('Invitation link')).toHaveValue(page.url());
    await expect(page.getByRole('img', { name: `QR code for ${page.url()}` })).toBeVisible();
    await button(page, 'Start the game').click();
    await expect(prompt(page)).toContainText('Your turn');
    expect(urls.filter((url) => !url.startsWith(`${base}/`))).toEqual([]);
    expect(urls.some((url) => url.includes('transport=polling'))).toBe(upgrade === 'without');
  });
}
