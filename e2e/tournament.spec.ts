import {
  connectToTournament,
  must,
  openTournament,
  playTournament,
  serve,
  SkippingClock,
} from '@tableside/server/testing';
import { TournamentApi } from '@tableside/client';
import { afresh, button, expect, moves, PHONE, prompt, results, site, test } from './support/fixtures.ts';
import { remembering, resize } from './screens/open.ts';
import { openScreen } from './screens/screens.ts';

const WALL = { viewport: { width: 1920, height: 1080 } };

async function enterAs(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Enter').tap();
}

/** Taps numbers until the finale. */
async function playDots(page) {
  await expect(async () => {
    const next = moves(page).or(button(page, 'Continue')).first();
    if (await next.isVisible()) await next.dispatchEvent('click', {}, { timeout: 200 });
    await expect(results(page)).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [50], timeout: 60_000 });
}

test(
  'an organiser, entrants on phones and the wall go through two rounds',
  { tag: '@busy' },
  async ({ visit }) => {
    const server = await serve();
    const organiser = await visit(site(server));
    await button(organiser, 'Run a tournament').click();
    await organiser.getByLabel('Its name').fill('<b>Cup</b>');
    await organiser.getByLabel('Games in the match').selectOption('1');
    await organiser.getByLabel('Rounds').selectOption('2');
    await button(organiser, 'Create the tournament').click();
    await expect(prompt(organiser)).toContainText('Nobody has entered');
    const link = organiser.url();
    const code = link.split('/').at(-1);
    const wall = await visit(`${link}/wall`, WALL);
    await expect(wall.getByRole('heading', { level: 1 })).toHaveText('<b>Cup</b>');

    // One follows the link, and one types the code that the wall shows.
    const phones = [await visit(link, PHONE), await visit(site(server), PHONE)];
    await phones[1].getByLabel('Room code or link').fill(code.toLowerCase());
    await button(phones[1], 'Join').tap();
    await afresh(phones[1]);
    await enterAs(phones[0], 'Ana');
    await enterAs(phones[1], 'Ben');
    await expect(prompt(phones[0])).toContainText('You are in, Ana');
    for (const name of ['Cleo', 'Dev', 'Elif', 'Femi', 'Gus']) {
      const { token } = must(await new TournamentApi(server.url).enter(code, { name }));
      playTournament(connectToTournament(server.url, code, token)).catch(() => undefined);
    }
    await expect(wall.getByRole('listitem')).toHaveCount(7);

    for (const round of [1, 2]) {
      await button(organiser, `Start round ${round}`).click();
      for (const phone of phones) await expect(phone).toHaveURL(/\/r\/\w+$/);
      await expect(prompt(wall)).toHaveText(`Round ${round} of 2`);
      await expect(wall.getByRole('link', { name: /Open table/ }).filter({ hasText: 'Ana' })).toBeInViewport({
        ratio: 1,
      });
      if (round === 1) {
        await organiser.getByLabel('Notice to everyone').fill('No talking');
        await button(organiser, 'Send').click();
        for (const page of [wall, phones[0]]) await expect(page.getByText('No talking')).toBeInViewport();
        await wall.getByRole('link', { name: 'Open table 2' }).click();
        await expect(wall.getByRole('heading', { level: 1 })).toHaveText('<b>Cup</b>: table 2');
        await button(wall, 'Back to the wall').click();
      }
      await Promise.all(phones.map(playDots));
      // In the first round nobody waits for the standings: the next round calls them from the finale.
      if (round === 1) await afresh(organiser);
    }

    for (const phone of phones) await expect(prompt(phone)).toHaveText(/You came \d\w\w of 7/);
    const { standings } = must(await new TournamentApi(server.url).tournament(code));
    await expect(wall.getByRole('list', { name: 'Podium' })).toContainText(standings[0].name);
    await expect(organiser.getByRole('rowheader')).toHaveText(standings.map(({ name }) => name));
    const [replay] = await Promise.all([
      organiser.waitForEvent('popup'),
      organiser
        .getByRole('link', { name: /in round 2/ })
        .first()
        .click(),
    ]);
    await expect(replay.getByRole('slider')).toBeVisible();
  },
);

test('the organiser moves to a phone, gives a place back, renames, and has bots finish', async ({
  visit,
}) => {
  const clock = new SkippingClock();
  const server = await serve({ clock });
  const cup = await openTournament(server.url, ['Ana', 'Rude'], { rounds: 1 });
  const link = `${site(server)}/t/${cup.code}`;
  const laptop = await visit();
  await remembering(laptop, { tournaments: { [cup.code]: { organiser: cup.token } } });
  await laptop.goto(link);
  await button(laptop, 'Add an organiser').click();
  const phone = await visit(await laptop.getByLabel('Organiser’s link').inputValue(), PHONE);
  await button(phone, 'Start round 1').tap();

  const ana = await visit(link, PHONE);
  await enterAs(ana, 'ana ');
  await afresh(ana);
  await button(ana, 'Yes, ask for my place').tap();
  await clock.skip(10_000);
  await button(phone, 'Give the place back').tap();
  await expect(ana.locator('[data-player]').filter({ hasText: 'Rude' })).toBeVisible();

  await afresh(phone);
  await button(phone, 'Rude away').tap();
  await phone.getByRole('textbox', { name: 'Name', exact: true }).fill('Ben');
  await afresh(phone);
  await button(phone, 'Rename').tap();
  await expect(ana.locator('[data-player]').filter({ hasText: 'Ben' })).toBeVisible();

  for (const name of ['Let bots finish table 1', 'Let bots finish']) {
    await afresh(phone);
    await button(phone, name).tap();
  }
  await expect(prompt(phone)).toHaveText('The tournament is over.');
  await expect(phone.getByRole('row', { name: /Ben/ }).getByRole('link')).toHaveAccessibleName(
    /a bot made most/,
  );
});

test('a small phone shows every column of the standings without scrolling sideways', async ({ visit }) => {
  const page = await visit();
  await openScreen(page, 'tournament-entrant-finished', 'fr');
  await resize(page, { width: 360, height: 560 });
  const box = page.getByRole('table').locator('..');
  expect(await box.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
