import { at, best, range, type Seat } from '@tableside/rules';
import type { Kill, Negotiation } from './model.ts';
import { attackOf } from './pieces.ts';
import { treasureOf } from './split.ts';
import { COLOURS, countOf, listOf, plus, stonesOf, type Colour, type Stones } from './stones.ts';

/** What a stone is roughly worth to someone whose hoard is unknown. */
const ROUGH_WORTH: Record<Colour, number> = {
  gold: 3,
  silver: 1,
  red: 1.2,
  blue: 1.5,
  green: 1.5,
  purple: 1.5,
  yellow: 1.5,
  white: 2.5,
  black: 12,
};

export const roughWorth = (stones: Stones): number =>
  COLOURS.reduce((worth, colour) => worth + countOf(stones, colour) * ROUGH_WORTH[colour], 0);

/** The part of the attack that a seat made, from 0 to 1. */
export const stakeOf = ({ attackers }: Kill, seat: Seat): number =>
  attackOf(attackers.filter((attacker) => attacker.seat === seat)) / attackOf(attackers);

/** A split in proportion to strength: each stone, best first, goes to whoever is owed most. */
export function fairSplit(negotiation: Negotiation, kill: Kill): Stones[] {
  const treasure = treasureOf(negotiation);
  const shares = range(negotiation.shares.length).map((): Stones => ({}));
  const owed = (seat: Seat): number =>
    stakeOf(kill, seat) * roughWorth(treasure) - roughWorth(at(shares, seat));
  for (const colour of listOf(treasure).sort((a, b) => ROUGH_WORTH[b] - ROUGH_WORTH[a])) {
    const seat = at(best(negotiation.seats, owed), 0);
    shares[seat] = plus(at(shares, seat), stonesOf(colour));
  }
  return shares;
}
