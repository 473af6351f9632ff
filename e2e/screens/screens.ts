import type { Page } from '@playwright/test';
import { openRoom, seededSecrets, serve, serveGame } from '@tableside/server/testing';
import { LESSON_SCREENS } from './lessons.ts';
import { openPosition, remembering, site } from './open.ts';
import { POSITIONS } from './positions.ts';
import { REACHING } from './reaching.ts';
import { openClubHistory } from './seasons.ts';
import { buttonSaying, switchLanguage, wordsOf } from './speech.ts';
import { GATHERINGS, openGathering } from './tournaments.ts';

interface Screen {
  show(page: Page): Promise<unknown>;
  /** Whether it is for a television or a projector. */
  tv?: boolean;
  /** How many players must be in sight. */
  players?: number;
  /** Whether the page may be longer than the window. */
  scrolls?: boolean;
}

/** A page outside any room, in a browser that has been to one. */
const plain = (path: string, press?: string, key?: string): Screen => ({
  scrolls: true,
  async show(page) {
    const server = await serve({}, { ADMIN_KEY: 'key' });
    const { code, tokens } = await openRoom(server.url);
    await remembering(page, { rooms: { [code]: { token: tokens[0], at: 1e12 } } });
    await page.goto(site(server) + path);
    if (key) await page.locator('[type=password]').fill(key);
    if (press) await buttonSaying(page, wordsOf(press)).click();
    await page
      .locator(key ? 'main li' : press ? 'dialog' : 'main:not(.busy) h1')
      .first()
      .waitFor();
    await page.waitForLoadState('networkidle');
  },
});

export const SCREENS: Record<string, Screen> = {
  home: plain('/'),
  'home-create': plain('/', 'home:create'),
  'home-tournament': plain('/', 'home:tournament.create'),
  'home-settings': plain('/', 'common:settings'),
  'home-here': plain('/', 'home:here'),
  'home-you': plain('/', 'common:you'),
  'no-room': plain('/r/CCCCCC'),
  verify: plain('/verify'),
  admin: plain('/admin', 'admin:open', 'key'),
  'room-season': { show: openClubHistory },
  ...REACHING,
  ...LESSON_SCREENS,
};

for (const [name, position] of Object.entries(POSITIONS)) {
  const show = async (page) => openPosition(page, await serveGame(position.game), position);
  SCREENS[name] = { show, tv: position.page === 'tv', players: position.until && position.seats };
}
for (const [name, gathering] of Object.entries(GATHERINGS)) {
  const show = async (page) => openGathering(page, await serve({ secrets: seededSecrets(1) }), gathering);
  SCREENS[name] = { show, tv: ['wall', 'tv'].includes(gathering.page) };
}

/** Opens a screen on a server of its own. Another language comes last, to show up words that do not follow it. */
export async function openScreen(page: Page, name: string, language: string): Promise<void> {
  await SCREENS[name].show(page);
  if (language !== 'en') await switchLanguage(page, language);
}
