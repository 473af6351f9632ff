import { at } from '@tableside/rules';
import type { MoveOf, Place, Split } from './model.ts';
import { minus, plus, sameStones, stonesOf, type Stones } from './stones.ts';

export const stonesAt = ({ pile, shares }: Split, place: Place): Stones =>
  place === 'pile' ? pile : at(shares, place);

export const treasureOf = ({ pile, shares }: Split): Stones => plus(pile, ...shares);

export const sameSplit = (a: Split, b: Split): boolean =>
  a.shares.every((share, seat) => sameStones(share, at(b.shares, seat)));

/** The split that a legal `shift` or `propose` leaves. */
export function splitAfter(split: Split, move: MoveOf<'shift' | 'propose'>): Split {
  const shares = split.shares.map((share, seat) => {
    if (move.type === 'propose') return plus(move.shares[seat] ?? {});
    const moved = stonesOf(move.colour, move.count);
    if (seat === move.from) return minus(share, moved);
    return seat === move.to ? plus(share, moved) : share;
  });
  return { pile: minus(treasureOf(split), plus(...shares)), shares };
}
