import { at, type Seat } from '@tableside/rules';
import { announce, drawFromBag, give, present, type Draft } from './draft.ts';
import { wakeResting } from './flow.ts';
import type { CardMove } from './model.ts';
import { WHETSTONE_BONUS, type Card } from './pieces.ts';
import { minus, sizeOf, stonesOf } from './stones.ts';

/** Each effect returns the targets that it used, which are public. */
type Effect = (draft: Draft, seat: Seat, move: CardMove) => Omit<CardMove, 'type' | 'card'>;

const EFFECTS: Record<Card, Effect> = {
  whetstone({ state }) {
    state.bonus += WHETSTONE_BONUS;
    return {};
  },
  'second-wind'({ state }, seat) {
    wakeResting(state, seat);
    return {};
  },
  recall({ state }, seat, { adventurer }) {
    for (const dragon of state.dragons) {
      if (!dragon) continue;
      dragon.attackers = dragon.attackers.filter(
        (other) => other.seat !== seat || other.adventurer !== adventurer,
      );
    }
    at(state.players, seat).adventurers[present(adventurer)] = 'active';
    return { adventurer };
  },
  'scrying-glass'(draft, seat, { dragon: lair }) {
    const dragon = present(draft.state.dragons[present(lair)]);
    dragon.drawn ??= drawFromBag(draft, dragon.hidden);
    dragon.hidden = sizeOf(dragon.drawn);
    if (!dragon.scriedBy.includes(seat)) dragon.scriedBy.push(seat);
    return { dragon: lair };
  },
  'shifting-dust'({ state }, _, { dragons }) {
    const [left, right] = present(dragons);
    const [a, b] = [present(state.dragons[left]), present(state.dragons[right])];
    state.dragons[left] = { ...b, attackers: a.attackers };
    state.dragons[right] = { ...a, attackers: b.attackers };
    return { dragons };
  },
  'light-fingers'(draft, seat, { dragon: lair, colour }) {
    const dragon = present(draft.state.dragons[present(lair)]);
    const stone = stonesOf(present(colour));
    dragon.visible = minus(dragon.visible, stone);
    give(draft, seat, stone);
    return { dragon: lair, colour };
  },
  hourglass({ state }) {
    state.timer += 1;
    return {};
  },
  ward({ state }, seat) {
    const { wards } = present(state.kill);
    if (!wards.includes(seat)) wards.push(seat);
    return {};
  },
};

export function playCard(draft: Draft, seat: Seat, move: CardMove): void {
  const { hand } = at(draft.state.players, seat);
  hand.splice(hand.indexOf(move.card), 1);
  announce(draft, { type: 'card', seat, card: move.card, ...EFFECTS[move.card](draft, seat, move) });
}
