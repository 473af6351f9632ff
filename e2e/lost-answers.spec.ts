// The server does what a newcomer asked, and the answer never reaches them.
import type { Page, Route } from '@playwright/test';
import { openRoom, openTournament, seatTable, serve } from '@tableside/server/testing';
import { enter, expect, giveName, nameBox, own, press, sitAs, site, test } from './support/fixtures.ts';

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

test('presses on "Add easy bot" while the line is down add one bot', async ({ visit }) => {
  const [page, server] = [await visit(), await serve()];
  const { code, tokens } = await seatTable(server.url, 'deep-sea', 1);
  let isDown = false;
  let cut;
  await page.route(/socket\.io/, (route) => (isDown ? route.abort() : route.continue()));
  await page.routeWebSocket(/socket\.io/, (socket) => {
    cut = () => socket.close();
    return isDown ? cut() : void socket.connectToServer();
  });
  await sitAs(page, site(server), code, tokens[0]);
  isDown = true;
  await cut();
  await expect(page.locator('[data-connection="offline"]')).toBeAttached();
  await press(page, 'Add easy bot', 'Add easy bot', 'Add easy bot');
  isDown = false;
  await expect(page.locator('[data-connection="online"]')).toBeAttached();
  await press(page, 'Add strong bot');
  await expect(named(page, 'strong bot')).toHaveCount(1);
  await expect(named(page, 'easy bot')).toHaveCount(1);
});
