import { at, type Seat } from '@tableside/rules';
import { announce, present, type Draft } from './draft.ts';
import { afterDivision, award } from './flow.ts';
import type { MoveOf } from './model.ts';
import { sameSplit, splitAfter, treasureOf } from './split.ts';
import { plus, sizeOf } from './stones.ts';

/** Any change withdraws every agreement (G11). */
export function changeSplit(draft: Draft, seat: Seat, move: MoveOf<'shift' | 'propose'>): void {
  const { state } = draft;
  const before = present(state.negotiation);
  const split = splitAfter(before, move);
  if (sameSplit(before, split)) return;
  const withdrew = before.agreed;
  state.negotiation = {
    ...before,
    ...split,
    deal: ++state.deals,
    agreed: [],
    changes: before.changes.with(seat, at(before.changes, seat) + 1),
    lastChange: { seat, withdrew },
  };
  if (move.type === 'propose') announce(draft, { type: 'propose', seat, withdrew });
  else announce(draft, { ...move, count: move.count ?? 1, seat, withdrew });
}

/** The deal is done once every stone is in a share and every negotiator agrees (G11). */
export function agree(draft: Draft, seat: Seat): void {
  const { seats, agreed, pile, shares } = present(draft.state.negotiation);
  if (agreed.includes(seat)) return;
  agreed.push(seat);
  announce(draft, { type: 'agree', seat });
  if (sizeOf(pile) > 0 || agreed.length < seats.length) return;
  for (const negotiator of seats) award(draft, negotiator, at(shares, negotiator));
  announce(draft, { type: 'deal', shares });
  afterDivision(draft);
}

/** When time runs out, all that was being divided leaves the game (G12). */
export function loseTreasure(draft: Draft): void {
  const { state } = draft;
  const stones = treasureOf(present(state.negotiation));
  state.lost = plus(state.lost, stones);
  present(state.kill).lost = stones;
  announce(draft, { type: 'vanish', stones });
  afterDivision(draft);
}
