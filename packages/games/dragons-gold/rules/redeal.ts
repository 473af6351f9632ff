import type { Random, Seat } from '@tableside/rules';
import type { State } from './model.ts';

/** Shuffles the dragons to come, around the market, and the cards that this seat has not seen. The hoards have been earned, and stay. */
export function redeal(state: State, seat: Seat, random: Random): State {
  const dragons = random.shuffle(state.deck.filter((card) => card !== 'market'));
  const cards = random.shuffle([
    ...state.cards,
    ...state.players.flatMap(({ hand }, each) => (each === seat ? [] : hand)),
  ]);
  const players = state.players.map((player, each) =>
    each === seat ? player : { ...player, hand: cards.splice(0, player.hand.length) },
  );
  const deck = state.deck.map((card) => (card === 'market' ? card : (dragons.pop() ?? card)));
  return { ...state, players, cards, deck };
}
