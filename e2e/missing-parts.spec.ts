// A file that a page needs fails to come, or hangs.
import type { Page } from '@playwright/test';
import { must, seatTable, serve } from '@tableside/server/testing';
import { button, expect, nameBox, PHONE, press, prompt, sitAs, site, test } from './support/fixtures.ts';

const mendLine = (page: Page) => page.unrouteAll({ behavior: 'ignoreErrors' });

/** Holds back the page's files, until the returned function is called. */
async function holdFiles(page: Page): Promise<() => void> {
  await page.waitForLoadState('networkidle');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\/assets\//, (route) => released.then(() => route.continue()));
  return release;
}

test('a page that could not load a game reloads by itself, but only after an outage', async ({ visit }) => {
  const server = await serve();
  const { code, players } = await seatTable(server.url, 'dots', 2);
  const [cutOff, lacking] = [
    await visit(`${site(server)}/r/${code}`),
    await visit(`${site(server)}/r/${code}`),
  ];
  for (const page of [cutOff, lacking]) await expect(nameBox(page)).toBeVisible();
  await cutOff.route(/\/(assets|api)\//, (route) => route.abort());
  await lacking.route(/\/assets\//, (route) => route.abort());
  let reloads = 0;
  lacking.on('load', () => (reloads += 1));
  must(await players[0].send({ type: 'configure', game: 'deep-sea' }));
  const failure = (page) => page.getByRole('main').filter({ hasText: 'did not load' });
  await expect(failure(cutOff)).toContainText('keeps trying');
  await expect(failure(lacking)).toBeVisible();
  await Promise.all([cutOff, lacking].map(mendLine));
  await expect(nameBox(cutOff)).toBeVisible();
  await expect(failure(lacking)).toContainText('has been updated');
  expect(reloads).toBe(0);
});

for (const [lost, blocked] of [
  ['the line', /\/(assets|api)\//],
  ['one file', /\/assets\//],
])
  test(`a button that was pressed while ${lost} was lost works afterwards`, async ({ visit }) => {
    const page = await visit(site(await serve()));
    await page.waitForLoadState('networkidle');
    await page.route(blocked, (route) => route.abort());
    await press(page, 'Run a tournament');
    await expect(page.getByText(lost === 'the line' ? 'keeps trying' : 'did not load')).toBeVisible();
    const reloaded = page.waitForEvent('load');
    await mendLine(page);
    if (lost === 'one file') await press(page, 'Try again');
    await reloaded;
    await press(page, 'Run a tournament');
    await expect(page.getByRole('dialog')).toBeVisible();
  });

test('word of a missing part can be put away, and comes back at a press that needs the part', async ({
  visit,
}) => {
  const page = await visit(site(await serve()), PHONE);
  await page.waitForLoadState('networkidle');
  await page.route(/\/assets\//, (route) => route.abort());
  await press(page, 'Run a tournament');
  await expect(page.getByText('did not load')).toBeVisible();
  for (const needsPart of ['Run a tournament', 'Language, sound and display']) {
    await press(page, 'Close');
    await expect(page.getByText('did not load')).toBeHidden();
    await press(page, needsPart);
    await expect(page.getByText('did not load')).toBeVisible();
  }
  await press(page, 'Close');
  await expect(button(page, 'Language, sound and display')).toBeFocused();
});

test('a press that waits long for a part is told so, and takes effect when the part comes', async ({
  visit,
}) => {
  const page = await visit();
  await page.clock.install();
  await page.goto(site(await serve()));
  const release = await holdFiles(page);
  await press(page, 'Run a tournament');
  await expect(button(page, 'Run a tournament')).toHaveAttribute('data-waiting');
  await page.clock.fastForward(10_000);
  await expect(button(page, 'Try again')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Try again')).toBeHidden();
  await press(page, 'Run a tournament');
  await expect(button(page, 'Try again')).toBeVisible();
  release();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.getByText('did not load')).toHaveCount(0);
});

test('a lobby stays until its lesson has come', async ({ visit }) => {
  const server = await serve();
  const { code, tokens } = await seatTable(server.url, 'dots', 2);
  const page = await sitAs(await visit(undefined, PHONE), site(server), code, tokens[1]);
  const release = await holdFiles(page);
  await press(page, 'Lesson');
  await expect(button(page, 'Lesson')).toHaveAttribute('data-waiting');
  await expect(prompt(page)).toContainText('Waiting');
  release();
  await expect(page.locator('[data-lesson]')).toBeVisible();
});

test('a page that is long in coming offers a way out', async ({ visit }) => {
  const page = await visit();
  await page.clock.install();
  await page.goto(site(await serve()));
  await holdFiles(page);
  await page.evaluate(() => {
    history.pushState(null, '', '/learn/dots');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await expect(page.getByText('Setting the table')).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(button(page, 'Try again')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Go to the start' })).toBeVisible();
});

test('a language that is chosen and does not come is said to be missing, until another comes', async ({
  visit,
}) => {
  const page = await visit(site(await serve()));
  const list = page.getByRole('combobox', { name: 'Language' });
  await page.route(/assets\/de-/, (route) => route.abort());
  await list.selectOption('de');
  await expect(page.getByText('did not load')).toBeVisible();
  await expect(list).toHaveValue('en');
  await list.selectOption('es');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await expect(page.locator('.panel[role="status"]')).toHaveCount(0);
});

test('word that the line is down stays in sight, and a press that needs a part is refused', async ({
  visit,
}) => {
  const server = await serve();
  const { code, tokens } = await seatTable(server.url, 'dots', 2);
  const page = await sitAs(await visit(), site(server), code, tokens[1]);
  await page.waitForLoadState('networkidle');
  await page.route(/\/assets\//, (route) => route.abort());
  await press(page, 'Language, sound and display');
  await expect(button(page, 'Try again')).toBeVisible();
  await server.close();
  await expect(page.getByText(/Reconnecting|asleep/)).toBeVisible();
  await expect(button(page, 'Try again')).toBeHidden();
  await press(page, 'Language, sound and display');
  await expect(page.getByRole('alert')).toContainText('did not load');
});

test('the end of an outage does not reload a page under someone who is typing', async ({ visit }) => {
  const page = await visit(site(await serve()));
  await page.waitForLoadState('networkidle');
  await page.route(/\/(assets|api)\//, (route) => route.abort());
  await press(page, 'Run a tournament');
  await expect(page.getByText('keeps trying')).toBeVisible();
  await page.getByRole('textbox').fill('AB');
  await mendLine(page);
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  await page.keyboard.type('C');
  await expect(page.getByRole('textbox')).toHaveValue('ABC');
});

test('the end of an outage keeps a field that was filled in and left', async ({ visit }) => {
  const page = await visit(site(await serve()));
  await page.waitForLoadState('networkidle');
  await page.getByRole('textbox').fill('AB');
  await page.route(/\/(assets|api)\//, (route) => route.abort());
  await press(page, 'Run a tournament');
  await expect(page.getByText('keeps trying')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Close' })).toBeVisible();
  await mendLine(page);
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveValue('AB');
});

test('a page whose scripts never come says what to do', async ({ visit }) => {
  const page = await visit();
  await page.route(/\.js$/, (route) => route.abort());
  await page.goto(site(await serve()));
  await expect(page.getByText('reload the page')).toHaveCSS('animation-duration', '4s');
  await expect(page.getByText('reload the page')).toBeVisible();
});
