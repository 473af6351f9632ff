// A club's room, with a season behind it.
import type { Page } from '@playwright/test';
import {
  autoplay,
  must,
  seatTable,
  serve,
  SkippingClock,
  type TestServer,
  type TestTable,
} from '@tableside/server/testing';
import { remembering, site } from './open.ts';
import { buttonSaying, wordsOf } from './speech.ts';

/** It has met on three evenings, a month apart, and the last was a week ago. The second was spent at Deep Sea. */
export async function openClub(): Promise<TestTable & { server: TestServer }> {
  const clock = new SkippingClock();
  const server = await serve({ clock });
  const table = await seatTable(server.url);
  const [host] = table.players;
  for (const player of table.players) autoplay(player);
  for (const [index, game] of ['dots', 'deep-sea', 'dots'].entries()) {
    clock.daysAgo = 67 - 30 * index;
    must(
      await host.send({
        type: 'configure',
        game,
        options: game === 'dots' ? { rules: 'hunt', games: 1 } : {},
      }),
    );
    must(await host.send({ type: 'start' }));
    await host.until(({ room }) => room.history.length > index);
  }
  clock.daysAgo = 0;
  must(await host.send({ type: 'configure' }));
  return { ...table, server };
}

export async function openClubHistory(page: Page): Promise<TestTable> {
  const club = await openClub();
  await remembering(page, { rooms: { [club.code]: { token: club.tokens[0] } } });
  await page.goto(`${site(club.server)}/r/${club.code}`);
  await buttonSaying(page, wordsOf('history:history')).click();
  await page.locator('dialog figure svg').waitFor();
  await page.locator('[data-settling]').first().waitFor({ state: 'detached' });
  return club;
}
