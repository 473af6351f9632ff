// What a page downloads.
import { isExample } from '@tableside/games/all';
import { serve } from '@tableside/server/testing';
import { elementsOf, GAMES, gameWords, isWords } from '../apps/web/src/words/testing/catalogue.ts';
import { openPosition } from './screens/open.ts';
import { POSITIONS } from './screens/positions.ts';
import { switchLanguage } from './screens/speech.ts';
import { expect, site, test } from './support/fixtures.ts';

async function scriptsOf(page, open) {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await open();
  await page.waitForLoadState('networkidle');
  return scripts;
}

const wordsIn = (messages) =>
  Object.values(messages)
    .flatMap(elementsOf)
    .filter(isWords)
    .map(({ value }) => value);

/** The longest stretch of words in one part of a game's that no other game has. */
function signOf(game, language, part) {
  const others = GAMES.filter(({ id }) => id !== game.id).flatMap(({ id }) =>
    wordsIn(gameWords(id, language)?.[part] ?? {}),
  );
  return wordsIn(gameWords(game.id, language)?.[part] ?? {})
    .filter((words) => !others.includes(words))
    .sort((a, b) => b.length - a.length)[0];
}

/** Words by which each part of a game can be found in a script. A part that has none of its own is left out. */
const signsOf = (game) =>
  Object.entries({
    screens: signOf(game, 'en', 'board'),
    rules: signOf(game, 'en', 'reasons'),
    German: signOf(game, 'de', 'board'),
  }).flatMap(([part, sign]) => (sign ? { name: `${game.id}: ${part}`, sign } : []));

const SIGNS = GAMES.flatMap(signsOf);

async function partsIn(scripts) {
  const text = (await Promise.all(scripts.map((script) => script.text()))).join();
  return SIGNS.filter(({ sign }) => text.includes(sign)).map(({ name }) => name);
}

test('the home page loads no game', async ({ visit }) => {
  const [page, server] = [await visit(), await serve()];
  expect(await partsIn(await scriptsOf(page, () => page.goto(`${site(server)}/?lang=de`)))).toEqual([]);
});

for (const game of GAMES.filter(({ id }) => !isExample(id)))
  for (const screen of ['finale', 'replay'])
    test(`the ${screen} of ${game.id} loads that game and no other`, async ({ visit }) => {
      const page = await visit();
      const scripts = await scriptsOf(page, async () => {
        await openPosition(page, await serve(), POSITIONS[`${game.id}-${screen}`]);
        await switchLanguage(page, 'de');
      });
      expect(await partsIn(scripts)).toEqual(signsOf(game).map(({ name }) => name));
    });
