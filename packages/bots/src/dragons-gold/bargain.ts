import { at, best, type Seat } from '@tableside/rules';
import {
  coloursOf,
  fairSplit,
  listOf,
  minus,
  ownersOf,
  plus,
  roughWorth,
  sameSplit,
  sizeOf,
  stakeOf,
  stonesOf,
  treasureOf,
  type Kill,
  type Move,
  type Negotiation,
  type Stones,
  type View,
} from '@tableside/rules/dragons-gold';
import type { Appraisal } from './worth.ts';

export interface Temper {
  /** What it opens with, as a multiple of its fair part. */
  greed: number;
  /** How often it changes one split before it takes whatever is on the table. */
  patience: number;
}

/** Picks its favourite stones up to its claim, and shares the rest fairly among the others. */
function proposal(
  negotiation: Negotiation,
  kill: Kill,
  seat: Seat,
  claim: number,
  worth: Appraisal,
): Stones[] {
  let pile = treasureOf(negotiation);
  let mine: Stones = {};
  for (;;) {
    const affordable = coloursOf(pile)
      .map((colour) => stonesOf(colour))
      .filter((stone) => roughWorth(mine) + roughWorth(stone) / 2 <= claim);
    const [stone] = best(affordable, (one) => (worth(plus(mine, one)) - worth(mine)) / roughWorth(one));
    if (!stone) break;
    mine = plus(mine, stone);
    pile = minus(pile, stone);
  }
  const others = {
    ...negotiation,
    seats: negotiation.seats.filter((other) => other !== seat),
    pile,
    shares: negotiation.shares.map(() => ({})),
  };
  const rivals = { ...kill, attackers: kill.attackers.filter((attacker) => attacker.seat !== seat) };
  return fairSplit(others, rivals).with(seat, mine);
}

/** Hands out what is left in the pile, without touching a stone that someone has placed. */
function complete({ pile, shares, seats }: Negotiation, dueTo: (seat: Seat) => number): Stones[] {
  const filled = [...shares];
  for (const colour of listOf(pile)) {
    const seat = at(
      best(seats, (other) => dueTo(other) - roughWorth(at(filled, other))),
      0,
    );
    filled[seat] = plus(at(filled, seat), stonesOf(colour));
  }
  return filled;
}

/** Each change that it makes lowers what it will settle for, so it never fights over a stone for long. */
export function bargain(view: View, seat: Seat, temper: Temper, worth: Appraisal): Move | undefined {
  const { negotiation, kill, hand, hoard } = view;
  if (!negotiation?.seats.includes(seat) || !kill) return undefined;
  const { pile, shares, seats, agreed, deal, lastChange } = negotiation;
  const changes = at(negotiation.changes, seat);
  const threatened =
    ownersOf(kill.attackers, 'thief').some((thief) => thief !== seat) && sizeOf(hoard ?? {}) > 2;
  if (hand?.includes('ward') && threatened && !kill.wards.includes(seat))
    return { type: 'card', card: 'ward' };
  if (hand?.includes('hourglass') && Math.max(...negotiation.changes) >= 8)
    return { type: 'card', card: 'hourglass' };

  const total = roughWorth(treasureOf(negotiation));
  const dueTo = (other: Seat): number => (total * (stakeOf(kill, other) + 1 / seats.length)) / 2;
  const content =
    sizeOf(pile) === 0 &&
    (lastChange?.seat === seat || roughWorth(at(shares, seat)) >= dueTo(seat) * (0.9 - 0.15 * changes));
  if (!content && changes < temper.patience) {
    const wanted = proposal(
      negotiation,
      kill,
      seat,
      dueTo(seat) * temper.greed * (1 - 0.12 * changes),
      worth,
    );
    const untouched = sizeOf(pile) === 0 || lastChange === null;
    const next = untouched ? wanted : complete(negotiation, dueTo);
    if (!sameSplit(negotiation, { pile: {}, shares: next })) return { type: 'propose', shares: next };
  }
  // Out of patience, it fills the trays once more at most: a person who wants the pile back gets it.
  if (sizeOf(pile) > 0)
    return changes <= temper.patience ? { type: 'propose', shares: complete(negotiation, dueTo) } : undefined;
  return agreed.includes(seat) ? undefined : { type: 'agree', deal };
}
