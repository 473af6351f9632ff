// Every screen of a tournament. The contact sheets and the layout tests both read this list.
import type { Page } from '@playwright/test';
import { range } from '@tableside/rules';
import {
  autoplay,
  must,
  nextMove,
  openTournament,
  tournamentAt,
  type TestServer,
} from '@tableside/server/testing';
import { remembering, site } from './open.ts';
import { LONG_NAMES } from './position.ts';
import { buttonSaying, wordsOf } from './speech.ts';

export const CLASS =
  'Ana Ben Cleo Dev Elif Femi Gus Hana Ivo Jade Kofi Lena Mateo Nia Omar Priya Quinn Rosa Sami Tomás Uma Viktor Wen'.split(
    ' ',
  );

export const CUP = {
  name: 'Year 9 winter cup',
  notice:
    'Ten minutes left in this round. When your match is over, stay in your seat and wait quietly, please.',
  latecomer: 'Late',
};

export interface Gathering {
  options?: object;
  page: 'organiser' | 'entrant' | 'visitor' | 'wall' | 'tv' | 'replay';
  stage: 'lobby' | 'playing' | 'finished';
  game?: string;
  entrants?: number;
  rounds?: number;
  friendlyNames?: string;
  /** Whether the same people have played an event before it. */
  follows?: boolean;
  /** A button, by a name or by its message as `part:key`. */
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
  'tournament-wall-full': { page: 'wall', stage: 'playing', entrants: 31 },
  'tournament-wall-joint-winners': { page: 'wall', stage: 'finished', entrants: 28, rounds: 1 },
  'tournament-wall-table': { page: 'tv', stage: 'playing', entrants: 8 },
  'tournament-replay': { page: 'replay', stage: 'playing', entrants: 8 },
  'tournament-visitor-friendly': { page: 'visitor', stage: 'lobby', entrants: 0, friendlyNames: 'en' },
  'tournament-season': { page: 'organiser', stage: 'finished', entrants: 8, rounds: 1, follows: true },
  'tournament-next-event': {
    page: 'organiser',
    stage: 'finished',
    entrants: 4,
    rounds: 1,
    press: 'tournament:next',
  },
  'tournament-wall-small': { page: 'wall', stage: 'playing', entrants: 8, options: { rules: 'warm' } },
};

/** Plays a tournament of one round, and enters the same people in the next. */
async function nextEventOf(server: TestServer, last: Awaited<ReturnType<typeof openTournament>>) {
  must(await last.start(1));
  await last.play();
  const cup = tournamentAt(server.url, must(await last.api.createNext(last.code, last.token)));
  for (const [number, { id, name }] of (await last.read()).entrants.entries()) {
    await cup.enter(name);
    must(await cup.send({ type: 'recognise', entrant: await cup.idOf(number), regular: id }));
  }
  return cup;
}

/** Plays a tournament up to a stage, and opens it in a page. */
export async function openGathering(
  page: Page,
  server: TestServer,
  { page: as, stage, game = 'dots', entrants = 27, rounds: planned = 2, options, press, ...rest }: Gathering,
): Promise<void> {
  const names = [...CLASS.slice(0, 5), ...LONG_NAMES, ...CLASS.slice(5), ...CLASS].slice(0, entrants);
  const first = await openTournament(server.url, names, {
    name: CUP.name,
    rounds: planned,
    chat: 'phrases',
    visitors: false,
    friendlyNames: rest.friendlyNames,
    game,
    ...(game !== 'dots' && { options: {} }),
    ...(options && { options: { ...options, games: 1 } }),
  });
  const cup = rest.follows ? await nextEventOf(server, first) : first;
  const rounds = { lobby: 0, playing: game === 'dots' ? 1 : 0, finished: planned }[stage];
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
    for (const client of [clients[0], clients[5]])
      must(await client.send({ type: 'chat', text: '.', phrase: 'good-luck' }));
    clients.at(-1).close();
    await cup.enter(CUP.latecomer);
    const seat = (await cup.read()).tables
      .at(-1)
      .find(({ players, result }) => players.includes(null) && !result);
    if (as === 'wall' && seat)
      must(await cup.send({ type: 'reseat', entrant: await cup.idOf(entrants), table: seat.room }));
    must(await cup.send({ type: 'announce', text: CUP.notice }));
  }

  const own = { token: cup.tokens[0] };
  const memory = { organiser: { organiser: cup.token }, entrant: own, replay: own }[as] ?? {};
  await remembering(page, { tournaments: { [cup.code]: memory }, preferences: { hints: false } });
  const path = `t/${cup.code}${as === 'wall' || as === 'tv' ? '/wall' : ''}`;
  await page.goto(
    `${site(server)}/${as === 'replay' ? `r/${(await cup.read()).tables[0][0].room}/matches/1` : path}`,
  );
  if (as === 'replay') await page.getByText(CUP.notice).first().waitFor();
  if (as === 'tv') await page.locator('.boards a:not(:has(.place))').first().click();
  if ((as === 'entrant' || as === 'tv') && stage === 'playing') await page.waitForURL(/\/r\//);
  await page.locator('[data-prompt]').waitFor();
  await page.waitForLoadState('networkidle');
  if (as === 'wall' && stage === 'playing')
    await page.waitForFunction(() => !document.querySelector('.boards a:not(:has(.line))'));
  if (press) await buttonSaying(page, press.includes(':') ? wordsOf(press) : press).click();
  await page.evaluate(() => document.fonts.ready);
  await page.locator('[data-settling]').first().waitFor({ state: 'detached' });
}
