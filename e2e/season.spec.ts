import { readFileSync } from 'node:fs';
import { must, openTournament, serve } from '@tableside/server/testing';
import { remembering } from './screens/open.ts';
import { openClub } from './screens/seasons.ts';
import { switchLanguage } from './screens/speech.ts';
import { afresh, button, expect, nameBox, press, prompt, site, sitAs, test } from './support/fixtures.ts';

async function downloaded(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await file.path(), 'utf8');
}

test("a club's history is by evening, with standings at each game, and the host begins a new season", async ({
  visit,
}) => {
  const { server, code, tokens } = await openClub();
  const page = await sitAs(await visit(), site(server), code, tokens[0]);
  await expect(page.getByRole('heading', { name: /^Last time/ })).toBeVisible();
  await press(page, 'History');
  const history = page.getByRole('dialog', { name: 'History' });
  const matchesOfAna = history
    .getByRole('table')
    .first()
    .getByRole('row', { name: /Ana/ })
    .getByRole('cell')
    .nth(3);
  await expect(history.getByRole('heading', { name: /^\d+ \w+ \d{4}$/ })).toHaveCount(3);
  await expect(matchesOfAna).toHaveText('3');
  await history.getByLabel('Which game').selectOption('dots');
  await expect(matchesOfAna).toHaveText('2');

  await press(page, 'Begin a new season');
  await expect(page.getByRole('dialog')).toHaveCount(2);
  await afresh(page);
  await button(page, 'Begin a new season').last().click();
  await expect(history).toContainText('The standings begin');
  await history.getByLabel('Which season').selectOption({ label: 'Season 1' });
  await expect(history.getByRole('img', { name: /evening by evening/ })).toBeVisible();
  await switchLanguage(page, 'de');
  expect(await downloaded(page, button(page, 'Wertung als CSV'))).toMatch(/^\uFEFF"Saison";"Spiel";.*;0,\d/s);
});

test('the next event knows someone by her browser, and asks the organiser about a namesake', async ({
  visit,
}) => {
  const server = await serve();
  const cup = await openTournament(server.url, ['Ben'], { rounds: 1 });
  const link = `${site(server)}/t/${cup.code}`;
  const [ana, organiser] = [await visit(link), await visit()];
  await nameBox(ana).fill('Ana');
  await press(ana, 'Enter');
  await expect(prompt(ana)).toContainText('You are in');
  must(await cup.start(1));
  await ana.waitForURL(/\/r\//);
  const token = await ana.evaluate(
    (code) => JSON.parse(localStorage['tableside:tournaments'])[code].token,
    cup.code,
  );
  await cup.play([cup.tokens[0], token]);

  await remembering(organiser, { tournaments: { [cup.code]: { organiser: cup.token } } });
  await organiser.goto(link);
  await press(organiser, 'Start the next event');
  await organiser.getByLabel('Its name').fill('Spring cup');
  await press(organiser, 'Create the tournament');
  await expect(organiser.getByRole('heading', { level: 1 })).toHaveText('Spring cup');
  await ana.goto(link);
  await press(ana, 'Go to the next event');
  await nameBox(ana).fill('Anna');
  await press(ana, 'Enter');
  const ben = await visit(organiser.url());
  await nameBox(ben).fill('Ben');
  await press(ben, 'Enter');
  await press(organiser, 'Yes, the same');
  await expect(organiser.getByRole('rowheader')).toHaveText([/Anna|Ben/, /Anna|Ben/]);
  for (const [page, name] of [
    [ana, 'Anna'],
    [ben, 'Ben'],
  ])
    await expect(page.locator('tr.own')).toContainText(name);
  expect(await downloaded(organiser, organiser.getByRole('link', { name: 'Download the season' }))).toContain(
    '"2. Spring cup"',
  );
  await organiser.goto(link);
  await expect(button(organiser, 'Go to the next event')).toBeVisible();
  await organiser.waitForLoadState('networkidle');
  await expect(button(organiser, 'Start the next event')).toHaveCount(0);
});
