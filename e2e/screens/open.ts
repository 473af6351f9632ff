import type { Page } from '@playwright/test';
import { connect, storeRoom, type TestServer, type TestTable } from '@tableside/server/testing';
import { roomOf, type Position } from './position.ts';
import { buttonSaying, wordsOf } from './speech.ts';

/** The server under a plain-HTTP name that is not localhost. */
export const site = ({ port }: { port: number }): string => `http://table.test:${port}`;

/** Stores a position as a room of its own, with every player connected. */
export async function layTable(server: TestServer, position: Position): Promise<TestTable> {
  const { code, tokens } = await storeRoom(server, roomOf(position));
  return {
    code,
    tokens,
    players: await Promise.all(tokens.map((token) => connect(server.url, code, token))),
  };
}

/** Gives a browser these stored values, unless it has its own by now. */
export async function remembering(page: Page, stored: Record<string, object>): Promise<void> {
  await page.addInitScript((values) => {
    for (const [key, value] of Object.entries(values))
      if (!localStorage.getItem(`tableside:${key}`))
        localStorage.setItem(`tableside:${key}`, JSON.stringify(value));
  }, stored);
}

/** Opens a position in a page. */
export async function openPosition(page: Page, server: TestServer, position: Position): Promise<TestTable> {
  const table = await layTable(server, position);
  const { code, tokens } = table;
  await remembering(page, {
    rooms: position.page
      ? {}
      : { [code]: { token: tokens[0], guests: tokens.slice(1, position.sharers ?? 1) } },
    preferences: { hints: position.hints ?? false, coachOnTv: position.coached },
  });
  const ending = { tv: '/tv', replay: '/matches/1' }[position.page] ?? '';
  await page.goto(`${site(server)}/r/${code}${ending}`);
  await page.locator('[data-prompt]').waitFor();
  await page.locator('[data-connection="connecting"]').waitFor({ state: 'detached' });
  if (position.sharers) await page.waitForLoadState('networkidle');
  if (position.page === 'replay') {
    const slider = page.getByRole('slider');
    await slider.fill(String(Math.floor(Number(await slider.getAttribute('max')) * 0.6)));
  }
  for (const message of position.press ?? []) await buttonSaying(page, wordsOf(message)).click();
  if (position.awaits) await buttonSaying(page, wordsOf(position.awaits)).waitFor();
  if (position.coached)
    await page
      .locator(`[aria-label="${wordsOf('coach:coach')}"] li`)
      .first()
      .waitFor({ state: 'attached' });
  await page.evaluate(() => document.fonts.ready);
  if (position.page !== 'replay' && (await page.locator('.hero').count()) > 0)
    await page.locator('.chart svg').waitFor({ state: 'attached' });
  await page.locator('[data-settling]').first().waitFor({ state: 'detached' });
  return table;
}

/** Gives the page time to lay itself out, for parts that measure their room first and choices that then appear. */
export async function resize(
  page: Page,
  { width, height }: { width: number; height: number },
): Promise<void> {
  await page.setViewportSize({ width, height });
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3 || document.querySelector('[data-settling]'); frame++)
      await new Promise(requestAnimationFrame);
  });
}
