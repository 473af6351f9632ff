import { games, range } from '@tableside/rules';
import { NAMES } from '@tableside/server/testing';
import { faultsAtEveryWindow } from './audit.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { resize } from './screens/open.ts';
import { CHAT, LONG_NAMES } from './screens/positions.ts';
import { openScreen, SCREENS } from './screens/screens.ts';
import { plainWords, PSEUDO } from './screens/speech.ts';
import { CLASS, CUP } from './screens/tournaments.ts';
import { TELEVISIONS, WINDOWS } from './screens/windows.ts';

/** Set it to try a real language in place of the made-up one. */
const OTHER = process.env.TRY_LANGUAGE ?? PSEUDO;

/** Names, what people typed, and the words of German dates and lists, which come from `Intl`. */
const NOT_MESSAGES = [
  NAMES,
  LONG_NAMES,
  CLASS,
  CHAT,
  Object.values(CUP),
  games.map(({ name }) => name),
  range(12).map((month) =>
    new Date(2000, month).toLocaleDateString('de', { month: 'short', day: 'numeric' }),
  ),
  'Tableside Pip Cog und oder',
]
  .join(' ')
  .split(/[^\p{L}]/u);

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`${name} fits every window, and has no accessibility fault`, async ({ visit }) => {
    const page = await visit();
    await openScreen(page, name, 'en');
    expect(await faultsAtEveryWindow(page, screen)).toEqual([]);

    for (const [colorScheme, window] of [
      ['light', WINDOWS.laptop],
      ['dark', screen.tv ? TELEVISIONS.television : WINDOWS.phone],
    ]) {
      await page.emulateMedia({ colorScheme });
      await resize(page, window);
      await expectAccessible(page);
    }
  });

  test(`${name} in another language has no English left, and still fits`, async ({ visit }) => {
    const page = await visit();
    await openScreen(page, name, OTHER);
    // A room's code is six capitals.
    const isEnglish = (word) => !NOT_MESSAGES.includes(word) && !/^[A-Z]{6}$/.test(word);
    if (OTHER === PSEUDO)
      await expect.poll(async () => (await page.evaluate(plainWords)).filter(isEnglish)).toEqual([]);
    expect(await faultsAtEveryWindow(page, screen)).toEqual([]);
  });
}
