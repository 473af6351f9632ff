import { at, range, type Problem, type Seat } from '@tableside/rules';
import type { CardMove, View } from './model.ts';
import { ADVENTURERS, attackOf, LAIRS, type Card } from './pieces.ts';
import { problem } from './problems.ts';
import { COLOURS, countOf, sizeOf } from './stones.ts';

/** Why a card cannot be played now, whatever its target. */
export function cardTiming(view: View, seat: Seat, card: Card): Problem | undefined {
  if (!view.hand?.includes(card)) return problem('card-not-held');
  if (card === 'hourglass' || card === 'ward') {
    return view.negotiation?.seats.includes(seat) ? undefined : problem('card-for-negotiation');
  }
  return view.step === 'place' && view.turn === seat ? undefined : problem('card-for-turn');
}

function swapFault({ dragons }: View, [left, right]: [number, number]): Problem | undefined {
  const [a, b] = [dragons[left], dragons[right]];
  if (!a || !b || left === right) return problem('choose-two-dragons');
  const kills = attackOf(a.attackers) >= b.strength || attackOf(b.attackers) >= a.strength;
  return kills ? problem('swap-kills') : undefined;
}

export function cardTarget(view: View, seat: Seat, move: CardMove): Problem | undefined {
  const dragon = move.dragon === undefined ? undefined : view.dragons[move.dragon];
  switch (move.card) {
    case 'recall':
      return move.adventurer && at(view.players, seat).adventurers[move.adventurer] === 'away'
        ? undefined
        : problem('choose-adventurer');
    case 'scrying-glass':
      return dragon ? undefined : problem('choose-dragon');
    case 'shifting-dust':
      return move.dragons ? swapFault(view, move.dragons) : problem('choose-two-dragons');
    case 'light-fingers':
      if (!dragon || !move.colour || countOf(dragon.visible, move.colour) === 0)
        return problem('choose-stone');
      if (move.colour === 'black') return problem('diamond-stays');
      return sizeOf(dragon.visible) === 1 ? problem('last-stone-stays') : undefined;
    case 'whetstone':
    case 'second-wind':
    case 'hourglass':
    case 'ward':
      return undefined;
  }
}

const lairs = range(LAIRS);
const TARGETS: Partial<Record<Card, Omit<CardMove, 'type' | 'card'>[]>> = {
  recall: ADVENTURERS.map((adventurer) => ({ adventurer })),
  'scrying-glass': lairs.map((dragon) => ({ dragon })),
  'shifting-dust': lairs.flatMap((b) => range(b).map((a) => ({ dragons: [a, b] as [number, number] }))),
  'light-fingers': lairs.flatMap((dragon) => COLOURS.map((colour) => ({ dragon, colour }))),
};

/** Every way to play a card now. */
export function cardMoves(view: View, seat: Seat, card: Card): CardMove[] {
  if (cardTiming(view, seat, card)) return [];
  const moves = (TARGETS[card] ?? [{}]).map((target): CardMove => ({ type: 'card', card, ...target }));
  return moves.filter((move) => !cardTarget(view, seat, move));
}
