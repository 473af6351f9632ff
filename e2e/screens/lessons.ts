// The screens of lessons, and a learner who does as the ring says.
import { expect, type Page } from '@playwright/test';
import { allGames } from '@tableside/games/all';
import { newestGames } from '@tableside/rules';
import { serveGame } from '@tableside/server/testing';
import { site } from './open.ts';
import { wordsOf } from './speech.ts';

/** The step of each game's lesson that has least room. */
const FULLEST = { dots: 9, 'deep-sea': 6, 'dragons-gold': 7, aloft: 3 };

export const LESSONS = newestGames(allGames).filter(({ id }) => id in FULLEST);

/** Goes on to that step, or to the last. A question is answered wrongly at first, which brings up the ring. */
export async function followLesson(page: Page, until?: number): Promise<void> {
  const place = page.locator('[data-lesson]');
  const buttons = [wordsOf('practice:next'), wordsOf('kit:carryOn')];
  const pressNext = (names: string[]): void => {
    const on = [...document.querySelectorAll<HTMLElement>('button:not([aria-disabled="true"])')];
    const [next] = [
      ...on.filter(({ textContent }) => names.includes(textContent.trim())),
      ...[
        '[data-suggested][data-choice="move"]',
        '[data-suggested]',
        '[data-choice="move"]',
        '[data-piece]',
      ].flatMap((kind) => on.filter((button) => button.matches(kind))),
    ];
    next?.click();
  };
  await place.waitFor();
  await expect(async () => {
    const at = Number(await place.getAttribute('data-lesson'));
    if (at >= (until ?? Number(await place.getAttribute('data-last')))) return;
    await page.evaluate(pressNext, buttons);
    throw new Error(`The lesson is still at step ${at}`);
  }).toPass({ intervals: [100], timeout: 40_000 });
}

export const LESSON_SCREENS = Object.fromEntries(
  LESSONS.map(({ id }) => [
    `${id}-lesson`,
    {
      async show(page: Page) {
        await page.goto(`${site(await serveGame(id))}/learn/${id}`);
        await followLesson(page, FULLEST[id]);
        await page.locator('[data-settling]').first().waitFor({ state: 'detached' });
      },
    },
  ]),
);
