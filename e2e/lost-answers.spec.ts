// The server does what a newcomer asked, and the answer never reaches them. Or the line drops as a page loads.
import type { Page, Route } from '@playwright/test';
import { must, openRoom, openTournament, seatTable, serve } from '@tableside/server/testing';
import {
  button,
  enter,
  expect,
  giveName,
  nameBox,
  own,
  PHONE,
  press,
  sitAs,
  site,
  test,
} from './support/fixtures.ts';

/** In the lists of people, and not in the log. */
const named = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ hasText: name, hasNotText: /took a seat|is watching/ });

/** Lets requests for a place through, and loses their answers. Resolves once the page has said that it keeps trying. */
async function losingAnswers(page: Page, server, ask: () => Promise<void>): Promise<void> {
  await page.route(/\/(entrants|members)$/, async (route) => {
    await route.fetch({ url: route.request().url().replace(site(server), server.url) });
    await route.abort();
  });
  await ask();
  await expect(page.getByText('This page keeps trying').last()).toBeVisible();
}

const mendLine = (page: Page) => page.unrouteAll({ behavior: 'ignoreErrors' });

for (const place of ['room', 'tournament'])
  for (const remedy of ['reloads', 'waits'])
    test(`a newcomer to a ${place} who ${remedy} has one place, and is known by name`, async ({ visit }) => {
      const server = await serve();
      const { code } = place === 'room' ? await openRoom(server.url) : await openTournament(server.url, 0);
      const page = await visit(`${site(server)}/${place[0]}/${code}`);
      // A place that was taken now would be nobody's.
      await page.route('**/api/people', (route) => route.abort(), { times: 1 });
      await giveName(page, 'Zed');
      await expect(page.getByText('cannot be reached')).toBeVisible();
      await expect(named(page, 'Zed')).toHaveCount(0);

      await page.reload();
      await losingAnswers(page, server, () => giveName(page, 'Zed'));
      await expect(nameBox(page)).not.toBeEditable();
      const naming = page.waitForResponse(
        (response) => response.url().includes('/people/') && response.request().postData()?.includes('Zed'),
      );
      if (remedy === 'reloads') await page.reload();
      await mendLine(page);
      await expect(own(page)).toContainText('Zed');
      await expect(named(page, 'Zed')).toHaveCount(1);
      expect(await (await naming).json()).toMatchObject({ name: 'Zed' });
    });

test('each player on a shared device is seated once and can play, even if the dialog was closed meanwhile', async ({
  visit,
}) => {
  const server = await serve();
  const page = await visit(site(server));
  await enter(page.getByRole('listitem', { name: 'Deep Sea' }).getByRole('button', { name: 'this device' }));
  await nameBox(page).fill('Ana');
  await page.getByLabel('Player 2').fill('Ben');
  await page.getByLabel('Player 3').fill('Cleo');
  await losingAnswers(page, server, () => press(page, 'Set the table'));
  await mendLine(page);
  await expect(page.getByText('Players 3/6')).toBeVisible();

  await press(page, 'Add a player here');
  await page.getByLabel('Player 4').fill('Dev');
  await page.getByLabel('Player 5').fill('Elif');
  await losingAnswers(page, server, () => press(page, 'Add to the table'));
  await page.keyboard.press('Escape');
  await mendLine(page);
  for (const name of ['Ana', 'Ben', 'Cleo', 'Dev', 'Elif'])
    await expect(named(page, name)).toHaveText([new RegExp(`${name}.*here`, 's')]);
});

test('a second press on Create leads to the room that the first one made', async ({ visit }) => {
  const server = await serve();
  const page = await visit(site(server));
  await enter(
    page.getByRole('listitem', { name: 'Deep Sea' }).getByRole('button', { name: 'Create a room' }),
  );
  await nameBox(page).fill('Ana');
  let lost;
  await page.route(
    '**/api/rooms',
    async (route) => {
      lost = await (await route.fetch({ url: `${server.url}/api/rooms` })).json();
      await route.abort();
    },
    { times: 1 },
  );
  await nameBox(page).press('Enter');
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await nameBox(page).press('Enter');
  await expect(own(page)).toContainText('Ana');
  expect(page.url()).toContain(lost.code);
});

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

test('a newcomer whose answer is held up is told so, until it comes', async ({ visit }) => {
  const server = await serve();
  const page = await visit(`${site(server)}/r/${(await openRoom(server.url)).code}`);
  const held = new Promise<Route>((resolve) => page.route('**/members', resolve));
  await giveName(page, 'Zed');
  await expect(page.getByText('keeps trying')).toBeVisible();
  await (await held).continue();
  await expect(own(page)).toContainText('Zed');
  await expect(page.getByText('keeps trying')).toBeHidden();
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
  await page.waitForLoadState('networkidle');
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\/assets\//, (route) => released.then(() => route.continue()));
  await press(page, 'Run a tournament');
  await expect(button(page, 'Run a tournament')).toHaveAttribute('data-waiting');
  await page.clock.fastForward(10_000);
  await expect(button(page, 'Try again')).toBeVisible();
  release();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.getByText('did not load')).toHaveCount(0);
});

test('a room whose server has gone says so once, even after a press that needs a part', async ({ visit }) => {
  const server = await serve();
  const { code, tokens } = await seatTable(server.url, 'dots', 2);
  const page = await sitAs(await visit(), site(server), code, tokens[1]);
  await page.waitForLoadState('networkidle');
  await server.close();
  await expect(page.getByText(/Reconnecting|asleep/)).toBeVisible();
  await press(page, 'Language, sound and display');
  await expect(page.getByText('keeps trying')).toBeAttached();
  await expect(page.getByText('keeps trying')).toBeHidden();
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
