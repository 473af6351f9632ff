import { at, type Seat } from '@tableside/kit';
import { cardMoves, cardTiming, type Card, type View } from '../rules/index.ts';
import { hiddenAt, type CaveTable } from './table.ts';
import { t } from './text.ts';

export const hidesNothing = (view: View, seat: Seat, lair: number): boolean =>
  hiddenAt(view, lair) === 0 || view.dragons[lair]?.scriedBy.includes(seat) === true;

/** Why a card would do nothing. The rules let it be thrown away, but the page does not offer to. */
export function wasted({ view, clock }: CaveTable, seat: Seat, card: Card): string | undefined {
  if (cardTiming(view, seat, card)) return undefined;
  const party = Object.values(at(view.players, seat).adventurers);
  if (card === 'second-wind' && !party.includes('resting')) return t('card.nobodyRests');
  if (card === 'recall' && !party.includes('away')) return t('card.nobodyAway');
  if (card === 'hourglass' && !clock) return t('card.noClock');
  return card === 'ward' && view.kill?.wards.includes(seat) ? t('card.alreadyWarded') : undefined;
}

export const isPlayable = (table: CaveTable, seat: Seat, card: Card): boolean =>
  !wasted(table, seat, card) &&
  cardMoves(table.view, seat, card).some(
    ({ dragon = 0 }) => card !== 'scrying-glass' || !hidesNothing(table.view, seat, dragon),
  );
