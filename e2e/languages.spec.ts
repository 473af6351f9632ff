import { readFileSync } from 'node:fs';
import { openRoom, serve } from '@tableside/server/testing';
import { catalogueOf } from '../apps/web/src/words/testing/catalogue.ts';
import { layTable, remembering } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';
import { openScreen, SCREENS } from './screens/screens.ts';
import { switchLanguage } from './screens/speech.ts';
import { faultsAtEveryWindow } from './support/audit.ts';
import { button, expect, PHONE, prompt, scene, site, test } from './support/fixtures.ts';

const [en, de, es, fr, ja] = ['en', 'de', 'es', 'fr', 'ja'].map(catalogueOf);
const heading = (page) => page.getByRole('heading', { level: 1 });

test('four players in four languages finish a negotiation, each reading the phrases in their own', async ({
  visit,
}) => {
  const server = await serve();
  const { code, tokens, players } = await layTable(server, {
    ...POSITIONS['dragons-gold-negotiation'],
    until: ({ negotiation }) => negotiation?.seats.length === 4,
  });
  const seats = [];
  for (const [seat, [language, words]] of Object.entries({ de, es, fr, ja }).entries()) {
    const page = await visit();
    await remembering(page, { rooms: { [code]: { token: tokens[seat] } } });
    await page.goto(`${site(server)}/r/${code}?lang=${language}`);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(prompt(page)).toHaveText(words['dragons-gold/board']['prompt.divide']);
    seats.push({ page, words, press: (key) => button(page, words['dragons-gold/board'][key]).click() });
  }

  await button(seats[3].page, ja['dragons-gold/phrases'].unfair).click();
  for (const { page, words } of seats)
    await expect(page.locator('.chat li').last()).toContainText(words['dragons-gold/phrases'].unfair);
  expect(players[0].snapshot.chat.at(-1)).toMatchObject({ phrase: 'unfair', text: 'Not fair' });

  await seats[0].press('fair');
  for (const { page, words, press } of seats) {
    await expect(prompt(page)).toHaveText(words['dragons-gold/board']['prompt.consider']);
    await press('agree');
  }
  for (const { page, words } of seats)
    await expect(scene(page)).toContainText(words['dragons-gold/board']['scene.deal']);
});

test('a browser is offered the language that it prefers, once, and the choice is remembered', async ({
  visit,
}) => {
  const server = await serve();
  const page = await visit(site(server), { ...PHONE, locale: 'fr-CA' });
  await expect(heading(page)).toHaveText(en.home.title);
  await button(page, fr.offer.accept).tap();
  await expect(heading(page)).toHaveText(fr.home.title);
  expect(page.url()).not.toContain('lang');
  await page.goto(site(server));
  await expect(heading(page)).toHaveText(fr.home.title);
  await page.getByLabel(fr.common.language, { exact: true }).selectOption({ label: 'English' });
  await expect(heading(page)).toHaveText(en.home.title);
  await page.waitForLoadState('networkidle');
  await expect(button(page, fr.offer.accept)).toHaveCount(0);

  const declining = await visit(site(server), { locale: 'ja' });
  await button(declining, ja.offer.decline).click();
  await declining.reload({ waitUntil: 'networkidle' });
  await expect(button(declining, ja.offer.accept)).toHaveCount(0);
});

test('a browser whose language is written de_DE opens, and can be read in German', async ({ visit }) => {
  const page = await visit();
  await page.addInitScript(() => {
    Object.defineProperties(navigator, { language: { value: 'de_DE' }, languages: { value: ['de_DE'] } });
  });
  await openScreen(page, 'dots-turn', 'en');
  await button(page, de.offer.accept).click();
  await expect(prompt(page)).toHaveText(de['dots/board'].yourTurn);
});

test('a refusal that is on show follows a change of language', async ({ visit }) => {
  const page = await visit();
  await openScreen(page, 'verify', 'en');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('{') });
  await expect(page.getByRole('alert')).toContainText(en.replay.failed.split('{')[0]);
  await switchLanguage(page, 'fr');
  await expect(page.getByRole('alert')).toContainText(fr.replay.failed.split('{')[0]);
});

test('only the language in use is downloaded, and English stands in if it does not come', async ({
  visit,
}) => {
  const server = await serve();
  const page = await visit();
  const files = [];
  page.on('request', (request) =>
    files.push(...(/assets\/(de|es|fr|ja)-/.exec(request.url())?.slice(1) ?? [])),
  );
  for (const [query, words] of [
    ['', en],
    ['?lang=xx', en],
    ['?lang=ES-mx', es],
  ]) {
    await page.goto(`${site(server)}/${query}`);
    await expect(heading(page)).toHaveText(words.home.title);
  }
  expect(files).toEqual(['es']);
  await page.route(/assets\/de-/, (route) => route.abort());
  await page.goto(`${site(server)}/?lang=de`);
  await expect(heading(page)).toHaveText(en.home.title);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test("if a game's words do not come, it is in English and the rest of the page is still translated", async ({
  visit,
}) => {
  const page = await visit();
  await page.route(/assets\/de-/, (route) =>
    readFileSync(new URL(`../dist/web${new URL(route.request().url()).pathname}`, import.meta.url)).includes(
      'dots/board',
    )
      ? route.abort()
      : route.continue(),
  );
  await openScreen(page, 'dots-turn', 'de');
  await expect(prompt(page)).toHaveText(en['dots/board'].yourTurn);
  await expect(button(page, de.common.settings)).toBeVisible();
});

test("a refusal is explained in the page's language, with its values", async ({ visit }) => {
  const server = await serve();
  const { code } = await openRoom(server.url, 'dots', 1);
  const page = await visit(`${site(server)}/r/${code}?lang=de`);
  await page.getByLabel(de.common.yourName).fill('x'.repeat(25));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(
    new RegExp(de.reasons['name-too-long'].split('{')[0] + '24'),
  );
});

test('changing language at the table keeps the seat, a draft and the focus, even with no storage', async ({
  visit,
}) => {
  const server = await serve();
  const { code } = await openRoom(server.url, 'dots', 1);
  const page = await visit(undefined, { locale: 'de-AT' });
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error('Storage is blocked');
    };
  });
  await page.goto(`${site(server)}/r/${code}`);
  await page.getByLabel(en.common.yourName).fill('Sepp');
  await page.keyboard.press('Enter');
  await expect(page.getByText(en.room.notKept)).toBeVisible();
  await button(page, en.kit.close).click();
  await page.getByLabel(en.room.message, { exact: true }).fill('Servus, ich');
  await button(page, de.offer.accept).click();
  await button(page, de.common.settings).click();
  await page.getByRole('dialog').getByLabel(de.common.language, { exact: true }).focus();
  for (const words of [es, fr]) {
    await page.keyboard.press('ArrowDown');
    await expect(page.getByRole('dialog').getByLabel(words.common.language, { exact: true })).toBeFocused();
  }
  await page.keyboard.press('Escape');
  await page.getByLabel(fr.room.message, { exact: true }).press('Enter');
  await expect(page.locator('.chat li').last()).toHaveText(/Sepp .* Servus, ich$/);
});

test("the wall and the organiser's tab each keep their own language", async ({ visit }) => {
  const wall = await visit();
  await openScreen(wall, 'tournament-wall-lobby', 'en');
  const other = await wall.context().newPage();
  await other.goto(new URL('/?lang=fr', wall.url()).href);
  await expect(other.locator('html')).toHaveAttribute('lang', 'fr');
  await expect(wall.getByRole('heading', { name: 'Invite everyone' })).toBeVisible();
  await wall.getByLabel('Language').selectOption('de');
  for (const [page, language] of [
    [wall, 'de'],
    [other, 'fr'],
  ]) {
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  }
});

for (const name of [
  'home',
  'no-room',
  'dots-lobby',
  'dots-turn',
  'deep-sea-spectator',
  'dots-replay',
  'tournament-entrant-lobby',
  'tournament-wall-playing',
])
  test(`the offer of a language covers nothing at ${name}`, async ({ visit }) => {
    const page = await visit(undefined, { locale: 'fr' });
    await openScreen(page, name, 'en');
    await expect(button(page, fr.offer.accept)).toBeVisible();
    expect(await faultsAtEveryWindow(page, SCREENS[name])).toEqual([]);
  });
