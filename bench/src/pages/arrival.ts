// How long someone far away waits, from opening a link until they see what it leads to.
import { Api, TournamentApi } from '@tableside/client';
import { games } from '@tableside/games';
import { inviteFragment } from '@tableside/protocol';
import { newestGames } from '@tableside/rules';
import type { Browser, BrowserContext } from 'playwright-core';
import { quantile, saturate } from '../load.ts';
import { must, Room, Viewer } from '../systems/tableside.ts';
import { openFarLine, type Distance, type FarLine } from './far-line.ts';
import { holdSeat, watchFor, type Seat } from './in-page.ts';
import { newPhone, newTab, SLOWED } from './phone.ts';

const FAR_MS = 300;
const FARTHER_MS = 900;
const SLOW_LINE: Distance = { roundTripMs: 150, bytesPerSecond: 200_000, handshakes: true };
const TRIES = 3;

interface Destination {
  path: string;
  /** The selector of what shows that the visitor has arrived. */
  shows: string;
  /** Whose the second visit is. The first is a newcomer's. */
  seat?: Seat;
}

export type Visits = Record<'first' | 'again', number>;

export interface Arrival {
  /** At 300 ms, with connections that cost nothing to open. */
  farMs: Visits;
  roundTrips: Visits;
  roundTripsWithHandshakes: Visits;
  slowPhoneMs: Visits;
  /** All that the first visit was sent, fonts and pictures included. */
  bytes: number;
}

async function visit(phone: BrowserContext, url: string, shows: string, slowed: number): Promise<number> {
  const page = await newTab(phone, slowed);
  await page.addInitScript(watchFor, shows);
  await page.goto(url, { waitUntil: 'commit' });
  const arrived = await page.waitForFunction(
    () => performance.getEntriesByName('arrived')[0]?.startTime,
    null,
    {
      polling: 200,
    },
  );
  const ms = (await arrived.jsonValue()) ?? NaN;
  await page.waitForLoadState('networkidle');
  await page.close();
  return ms;
}

async function visitTwice(
  browser: Browser,
  line: FarLine,
  { path, shows, seat }: Destination,
  slowed: number,
): Promise<Visits & { bytes: number }> {
  const phone = await newPhone(browser);
  const first = await visit(phone, line.url + path, shows, slowed);
  const { bytes } = line;
  if (seat) {
    // A player who comes back has been at the table as a player.
    await phone.addInitScript(holdSeat, seat);
    await visit(phone, line.url + path, '[data-prompt]', 1);
  }
  line.hangUp();
  const again = await visit(phone, line.url + path, seat ? '[data-prompt]' : shows, slowed);
  await phone.close();
  return { first, again, bytes };
}

async function arriveAt(browser: Browser, url: string, destination: Destination): Promise<Arrival> {
  async function over(distance: Distance, slowed = 1): Promise<Visits & { bytes: number }> {
    const line = await openFarLine(url, distance);
    return visitTwice(browser, line, destination, slowed).finally(() => line.close());
  }
  /** The wait grows with the line's length, once for each round trip. */
  async function roundTrips(handshakes: boolean): Promise<[ms: Visits, trips: Visits]> {
    const far = await over({ roundTripMs: FAR_MS, handshakes });
    const farther = await over({ roundTripMs: FARTHER_MS, handshakes });
    const added = (which: keyof Visits): number =>
      Math.round((farther[which] - far[which]) / (FARTHER_MS - FAR_MS));
    return [far, { first: added('first'), again: added('again') }];
  }
  const [[farMs, trips], [, withHandshakes]] = [await roundTrips(false), await roundTrips(true)];
  const slow: (Visits & { bytes: number })[] = [];
  while (slow.length < TRIES) slow.push(await over(SLOW_LINE, SLOWED));
  const median = (which: keyof Visits | 'bytes'): number =>
    quantile(
      slow.map((each) => each[which]),
      0.5,
    );
  return {
    farMs,
    roundTrips: trips,
    roundTripsWithHandshakes: withHandshakes,
    slowPhoneMs: { first: median('first'), again: median('again') },
    bytes: median('bytes'),
  };
}

async function lobby(url: string, isPrivate: boolean): Promise<Destination> {
  const request = { game: 'dots', name: 'Host', private: isPrivate };
  const { code, token, invite } = must(await new Api(url).createRoom(request)).value;
  return { path: `/r/${code}${inviteFragment(invite)}`, shows: '.seats input', seat: { code, token } };
}

async function match(url: string, game: string, isPrivate = false): Promise<Destination> {
  const room = await Room.open(url, game);
  await saturate([room], 6);
  const {
    code,
    tokens: [token = ''],
  } = room.seats;
  const host = await Viewer.connect(url, code, token);
  must(await host.send({ type: 'set-room', private: isPrivate }));
  const { invite } = must(await new Api(url).room(code, token)).value;
  host.wire.close();
  room.close();
  return { path: `/r/${code}${inviteFragment(invite)}`, shows: '[data-prompt]', seat: { code, token } };
}

async function tournament(url: string): Promise<Destination> {
  const request = { name: 'Cup', game: 'dots', rounds: 3 };
  const { code } = must(await new TournamentApi(url).create(request)).value;
  return { path: `/t/${code}`, shows: '.hall form input' };
}

export async function measureArrivals(browser: Browser, url: string): Promise<Record<string, Arrival>> {
  const destinations: Record<string, Destination> = {
    'The home page': { path: '/', shows: '.games' },
    'A lobby': await lobby(url, false),
    'A private lobby': await lobby(url, true),
    "A tournament's lobby": await tournament(url),
  };
  for (const { id, name } of newestGames(games)) destinations[`A match of ${name}`] = await match(url, id);
  destinations['A private match of Dots'] = await match(url, 'dots', true);
  const arrivals: Record<string, Arrival> = {};
  for (const [name, destination] of Object.entries(destinations))
    arrivals[name] = await arriveAt(browser, url, destination);
  return arrivals;
}
