import { at, best, range, sum, type Seat } from '@tableside/rules';
import { countOf, GEMS, type Gem, type Stones } from './stones.ts';

const GOLD_POINTS = 3;
const SET_POINTS = 5;
const DIAMOND_POINTS = 15;

export interface Points {
  gold: number;
  silver: number;
  red: number;
  majorities: number;
  sets: number;
  diamond: number;
}

export interface Score {
  hoard: Stones;
  /** The gem colours that this player holds most of. */
  majorities: Gem[];
  points: Points;
  total: number;
}

/** What holding the most of one gem is worth (G19). */
export function majorityPoints(players: number): number {
  if (players === 3) return 8;
  return players === 4 ? 10 : 12;
}

export const hasDiamond = (hoard: Stones): boolean => countOf(hoard, 'black') > 0;

/** What a hoard scores whatever the others hold, which is all but majorities (G18 to G20). */
export function surePoints(hoard: Stones): Points {
  const sets = hasDiamond(hoard) ? 0 : Math.min(...GEMS.map((gem) => countOf(hoard, gem)));
  return {
    gold: GOLD_POINTS * countOf(hoard, 'gold'),
    silver: countOf(hoard, 'silver'),
    red: countOf(hoard, 'red'),
    majorities: 0,
    sets: SET_POINTS * sets,
    diamond: hasDiamond(hoard) ? DIAMOND_POINTS : 0,
  };
}

export const totalOf = (points: Points): number => sum(Object.values({ ...points }));

/** The one player with the most of a gem. A tie gives nobody the points, and the diamond's holder does not compete (G19, G20). */
function majorityHolder(hoards: Stones[], gem: Gem): Seat | undefined {
  const held = (seat: Seat): number => countOf(at(hoards, seat), gem);
  const rivals = range(hoards.length).filter((seat) => !hasDiamond(at(hoards, seat)) && held(seat) > 0);
  const leaders = best(rivals, held);
  return leaders.length === 1 ? leaders[0] : undefined;
}

export function score(hoards: Stones[]): Score[] {
  const holders = GEMS.map((gem) => majorityHolder(hoards, gem));
  return hoards.map((hoard, seat) => {
    const majorities = GEMS.filter((_, index) => holders[index] === seat);
    const points = { ...surePoints(hoard), majorities: majorities.length * majorityPoints(hoards.length) };
    return { hoard, majorities, points, total: totalOf(points) };
  });
}
