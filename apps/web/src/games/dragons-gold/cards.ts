import { at, type Seat } from '@tableside/rules/basics';
import { cardMoves, cardTiming, type Card, type View } from '@tableside/rules/dragons-gold';
import { t } from './text.ts';

/** Why a card would do nothing. The rules let it be thrown away, but the page does not offer to. */
export function wasted(view: View, seat: Seat, card: Card): string | undefined {
  if (cardTiming(view, seat, card)) return undefined;
  const resting = Object.values(at(view.players, seat).adventurers).includes('resting');
  if (card === 'second-wind' && !resting) return t('card.nobodyRests');
  return card === 'ward' && view.kill?.wards.includes(seat) ? t('card.alreadyWarded') : undefined;
}

export const isPlayable = (view: View, seat: Seat, card: Card): boolean =>
  cardMoves(view, seat, card).length > 0 && !wasted(view, seat, card);
