// Every screen of a tournament. The contact sheets and the layout tests both read this list.
import type { Page } from '@playwright/test';
import { range } from '@tableside/rules';
import { autoplay, must, nextMove, openTournament, type TestServer } from '@tableside/server/testing';
import { remembering, site } from './open.ts';
import { LONG_NAMES } from './position.ts';

export const CLASS =
  'Ana Ben Cleo Dev Elif Femi Gus Hana Ivo Jade Kofi Lena Mateo Nia Omar Priya Quinn Rosa Sami Tomás Uma Viktor Wen'.split(
    ' ',
  );

export const CUP = {
  name: 'Year 9 winter cup',
  notice: 'Ten minutes left in this round.',
  latecomer: 'Late',
};

export interface Gathering {
  options?: object;
  page: 'organiser' | 'entrant' | 'visitor' | 'wall';
  stage: 'lobby' | 'playing' | 'finished';
  game?: string;
  entrants?: number;
  press?: string;
}

const gatherings = (page: Gathering['page'], ...stages: Gathering['stage'][]) =>
  Object.fromEntries(stages.map((stage) => [`tournament-${page}-${stage}`, { page, stage }]));

export const GATHERINGS: Record<string, Gathering> = {
  ...gatherings('organiser', 'lobby', 'playing', 'finished'),
  ...gatherings('visitor', 'lobby'),
  ...gatherings('entrant', 'lobby', 'finished'),
  'tournament-entrant-table': { page: 'entrant', stage: 'playing' },
  'tournament-organiser-entrant': { page: 'organiser', stage: 'playing', press: CUP.latecomer },
  ...gatherings('wall', 'lobby', 'playing', 'finished'),
  'tournament-wall-deep-sea': { page: 'wall', stage: 'playing', game: 'deep-sea', entrants: 42 },
  'tournament-wall-dragons-gold': { page: 'wall', stage: 'playing', game: 'dragons-gold', entrants: 36 },
  'tournament-wall-small': { page: 'wall', stage: 'playing', entrants: 8, options: { rules: 'warm' } },
};

/** Plays a tournament up to a stage, and opens it in a page. */
export async function openGathering(
  page: Page,
  server: TestServer,
  { page: as, stage, game = 'dots', entrants = 27, options, press }: Gathering,
): Promise<void> {
  const names = [...CLASS.slice(0, 5), ...LONG_NAMES, ...CLASS.slice(5), ...CLASS].slice(0, entrants);
  const cup = await openTournament(server.url, names, {
    name: CUP.name,
    game,
    ...(game !== 'dots' && { options: {} }),
    ...(options && { options: { ...options, games: 1 } }),
  });
  const rounds = { lobby: 0, playing: game === 'dots' ? 1 : 0, finished: 2 }[stage];
  for (const round of range(rounds)) {
    must(await cup.start(round + 1));
    await cup.play();
  }
  if (stage === 'playing') {
    must(await cup.start(rounds + 1));
    const clients = await Promise.all(cup.tokens.map(cup.sit));
    const [done] = clients.filter(({ snapshot }) => snapshot.room.code !== clients[0].snapshot.room.code);
    for (const client of range(3).flatMap(() => clients)) {
      await client.sync();
      const move = nextMove(client);
      if (move !== undefined) await client.move(move);
    }
    for (const client of clients) if (client.snapshot.room.code === done.snapshot.room.code) autoplay(client);
    await done.until(({ winners }) => winners);
    clients.at(-1).close();
    await cup.enter(CUP.latecomer);
    must(await cup.send({ type: 'announce', text: CUP.notice }));
  }

  const memory = { organiser: { organiser: cup.token }, entrant: { token: cup.tokens[0] } }[as] ?? {};
  await remembering(page, { tournaments: { [cup.code]: memory }, preferences: { hints: false } });
  await page.goto(`${site(server)}/t/${cup.code}${as === 'wall' ? '/wall' : ''}`);
  if (as === 'entrant' && stage === 'playing') await page.waitForURL(/\/r\//);
  await page.locator('[data-prompt]').waitFor();
  await page.waitForLoadState('networkidle');
  if (as === 'wall' && stage === 'playing')
    await page.waitForFunction(() => !document.querySelector('.boards a:not(:has(.line))'));
  if (press) await page.getByRole('button', { name: press }).first().click();
  await page.evaluate(() => document.fonts.ready);
  await page.locator('[data-settling]').first().waitFor({ state: 'detached' });
}
