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

/**
 * Runs in the page, and returns the step if it had to press. A lesson goes on by itself once the bots have
 * replied, so a press sent after a separate look could answer the very step at which it was to stop.
 */
function pressUnlessAt({ until, names }: { until?: number; names: string[] }): number | undefined {
  const { lesson, last } = document.querySelector<HTMLElement>('[data-lesson]').dataset;
  if (Number(lesson) >= (until ?? Number(last))) return undefined;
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
  return Number(lesson);
}

/** Goes on to that step, or to the last. A question is answered wrongly at first, which brings up the ring. */
export async function followLesson(page: Page, until?: number): Promise<void> {
  const names = [wordsOf('practice:next'), wordsOf('kit:carryOn')];
  await page.locator('[data-lesson]').waitFor();
  await expect
    .poll(() => page.evaluate(pressUnlessAt, { until, names }), {
      message: 'The lesson is still at an earlier step',
      intervals: [100],
      timeout: 40_000,
    })
    .toBeUndefined();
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
