// Whether a slow phone keeps up with each game at its largest table.
import { setTimeout as sleep } from 'node:timers/promises';
import { games } from '@tableside/games';
import { newestGames, type Game } from '@tableside/rules';
import type { Browser } from 'playwright-core';
import { quantile } from '../load.ts';
import { Room } from '../systems/tableside.ts';
import { openFarLine } from './far-line.ts';
import { gapsFor, holdSeat } from './in-page.ts';
import { newPhone, newTab, SLOWED } from './phone.ts';

const SECONDS = 40;
/** Brisk for people, so that something is always moving. */
const MOVE_EVERY_MS = 900;

export interface Motion {
  framesPerSecond: number;
  p99Ms: number;
  longestMs: number;
}

async function watch(browser: Browser, url: string, { id, seats }: Game): Promise<Motion> {
  const room = await Room.open(url, id, seats.max);
  const {
    code,
    tokens: [token = ''],
  } = room.seats;
  const line = await openFarLine(url, { roundTripMs: 0, handshakes: false });
  const phone = await newPhone(browser);
  await phone.addInitScript(holdSeat, { code, token });
  const page = await newTab(phone, SLOWED);
  await page.goto(`${line.url}/r/${code}`, { waitUntil: 'networkidle' });
  const timing = page.evaluate(gapsFor, SECONDS * 1000);
  for (const end = performance.now() + SECONDS * 1000; performance.now() < end && !room.over();) {
    await room.move();
    await sleep(MOVE_EVERY_MS);
  }
  const gaps = await timing;
  await phone.close();
  line.close();
  room.close();
  return {
    framesPerSecond: gaps.length / SECONDS,
    p99Ms: quantile(gaps, 0.99),
    longestMs: quantile(gaps, 1),
  };
}

export async function measureMotion(browser: Browser, url: string): Promise<Record<string, Motion>> {
  const motions: Record<string, Motion> = {};
  for (const game of newestGames(games))
    motions[`${game.name}, ${game.seats.max} players`] = await watch(browser, url, game);
  return motions;
}
