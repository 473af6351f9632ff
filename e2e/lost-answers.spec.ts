// The server does what a newcomer asked, and the answer never reaches them.
import type { Page } from '@playwright/test';
import { openRoom, openTournament, serve } from '@tableside/server/testing';
import { afresh, enter, expect, giveName, nameBox, own, press, site, test } from './support/fixtures.ts';

const fault = (page: Page) => page.getByText('cannot be reached');
/** In the lists of people, and not in the log. */
const named = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ hasText: name, hasNotText: /took a seat|is watching/ });

/** Lets requests for a place through, and loses their answers, until the page has said so. */
async function losingAnswers(page: Page, server, ask: () => Promise<void>): Promise<void> {
  await page.route(/\/(entrants|members)$/, async (route) => {
    await route.fetch({ url: route.request().url().replace(site(server), server.url) });
    await route.abort();
  });
  await ask();
  await expect(fault(page)).toBeVisible();
  await page.unrouteAll();
  await afresh(page);
}

for (const place of ['room', 'tournament'])
  for (const remedy of ['reloads', 'tries again'])
    test(`a newcomer to a ${place} who ${remedy} has one place, and is known by name`, async ({ visit }) => {
      const server = await serve();
      const { code } = place === 'room' ? await openRoom(server.url) : await openTournament(server.url, 0);
      const page = await visit(`${site(server)}/${place[0]}/${code}`);
      // A place that was taken now would be nobody's.
      await page.route('**/api/people', (route) => route.abort(), { times: 1 });
      await giveName(page, 'Zed');
      await expect(fault(page)).toBeVisible();
      await expect(named(page, 'Zed')).toHaveCount(0);

      await page.reload();
      await losingAnswers(page, server, () => giveName(page, 'Zed'));
      await expect(named(page, 'Zed')).toHaveCount(1);
      const naming = page.waitForResponse(
        (response) => response.url().includes('/people/') && response.request().postData()?.includes('Zed'),
      );
      await (remedy === 'reloads' ? page.reload() : giveName(page, 'Zed'));
      await expect(own(page)).toContainText('Zed');
      await expect(named(page, 'Zed')).toHaveCount(1);
      expect(await (await naming).json()).toMatchObject({ name: 'Zed' });
    });

test('trying again seats each player on a shared device once, in the last seat too', async ({ visit }) => {
  const server = await serve();
  const page = await visit(site(server));
  await enter(page.getByRole('listitem', { name: 'Dots' }).getByRole('button', { name: 'this device' }));
  await nameBox(page).fill('Ana');
  await page.getByLabel('Player 2').fill('Ben');
  await page.getByLabel('Player 3').fill('Cleo');
  await losingAnswers(page, server, () => press(page, 'Set the table'));
  await press(page, 'Set the table');
  await expect(page.getByText('Players 3/4')).toBeVisible();

  await press(page, 'Add a player here');
  await page.getByLabel('Player 4').fill('Dev');
  await losingAnswers(page, server, () => press(page, 'Add to the table'));
  await expect(page.getByLabel('Player 4')).toHaveValue('Dev');
  await press(page, 'Add to the table');
  for (const name of ['Ana', 'Ben', 'Cleo', 'Dev'])
    await expect(named(page, name)).toHaveText([new RegExp(`${name}.*here`, 's')]);
});
