import { allGames } from '@tableside/games/all';
import { range } from '@tableside/rules';
import { NAMES } from '@tableside/server/testing';
import { CHAT, LONG_NAMES } from './screens/position.ts';
import { openScreen, SCREENS } from './screens/screens.ts';
import { plainWords, PSEUDO, switchLanguage } from './screens/speech.ts';
import { CLASS, CUP } from './screens/tournaments.ts';
import { TELEVISIONS, WINDOWS } from './screens/windows.ts';
import { accessibilityFaults, RULES_OF_LOOKS } from './support/accessibility.ts';
import { faultsAt, faultsAtEveryWindow } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';

/** Set it to try a real language in place of the made-up one. */
const OTHER = process.env.TRY_LANGUAGE ?? PSEUDO;

/** Names, what people typed, and the words of German dates, times and lists, which come from `Intl`. */
const NOT_MESSAGES = [
  NAMES,
  LONG_NAMES,
  CLASS,
  CHAT,
  Object.values(CUP),
  allGames.map(({ name }) => name),
  range(12).map((month) =>
    new Date(2000, month).toLocaleDateString('de', { month: 'short', day: 'numeric' }),
  ),
  'Tableside Pip Cog Juno Chrome Linux und oder Stunden',
]
  .join(' ')
  .split(/[^\p{L}]/u);

/** The longer language is tried at every window. Shorter words can still make a target too small, so English has one of each arrangement. */
const ENGLISH_WINDOWS = [WINDOWS.phone, WINDOWS['phone on its side']];

// A room's code is six capitals.
const isEnglish = (word) => !NOT_MESSAGES.includes(word) && !/^[A-Z]{6}$/.test(word);

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`${name} fits every window, has no accessibility fault, and keeps no English in another language`, async ({
    visit,
  }) => {
    const page = await visit();
    await openScreen(page, name, 'en');
    expect.soft(await accessibilityFaults(page), 'light, on a laptop').toEqual([]);

    expect.soft(await faultsAt(page, WINDOWS.laptop, screen), 'in English').toEqual([]);

    await page.emulateMedia({ colorScheme: 'dark' });
    for (const window of screen.tv ? [TELEVISIONS.television] : ENGLISH_WINDOWS) {
      expect.soft(await faultsAt(page, window, screen), 'in English').toEqual([]);
      if (window === WINDOWS.phone || window === TELEVISIONS.television)
        expect
          .soft(await accessibilityFaults(page, RULES_OF_LOOKS), `dark, ${window.width} wide`)
          .toEqual([]);
    }

    await switchLanguage(page, OTHER);
    if (OTHER === PSEUDO)
      await expect.poll(async () => (await page.evaluate(plainWords)).filter(isEnglish)).toEqual([]);
    expect(await faultsAtEveryWindow(page, screen), `in ${OTHER}`).toEqual([]);
  });
}
