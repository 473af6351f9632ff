import { at, type Random, type Viewer } from '@tableside/rules';
import { sorted } from './cards.ts';
import type { State } from './model.ts';

/** Deals again all that this viewer has not seen: the deck, and the others' hands and choices. */
export function redeal(state: State, viewer: Viewer, random: Random): State {
  const unseen = random.shuffle([
    ...state.deck,
    ...state.hands.flatMap((hand, seat) => (seat === viewer ? [] : hand)),
    ...state.picks.flatMap((pick, seat) => (pick && seat !== viewer ? [pick.weight] : [])),
  ]);
  const hands = state.hands.map((hand, seat) =>
    seat === viewer ? hand : sorted(unseen.splice(0, hand.length)),
  );
  const picks = state.picks.map((pick, seat) =>
    pick && seat !== viewer
      ? { weight: at(unseen.splice(0, 1), 0), balloon: random.below(state.balloons.length) }
      : pick,
  );
  return { ...state, deck: unseen, hands, picks };
}
