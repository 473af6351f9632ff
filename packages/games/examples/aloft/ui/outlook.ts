import type { Seat } from '@tableside/kit';
import { boardingOf, roomOf, scoreOf, shareOf, type Balloon } from '../rules/index.ts';
import { t } from './text.ts';

export interface Outlook {
  kind: 'fits' | 'fills' | 'heavy';
  says: string;
}

/** What would happen to this animal here, if nobody else came. */
export function outlookOf(balloon: Balloon, seat: Seat, weight: number): Outlook {
  const room = roomOf(balloon) - weight;
  if (room < 0) return { kind: 'heavy', says: t('outlook.heavy') };
  if (room > 0) return { kind: 'fits', says: t('outlook.fits', { room }) };
  const points = scoreOf(shareOf(boardingOf(balloon, [{ seat, weight }]), seat));
  return { kind: 'fills', says: t('outlook.fills', { points }) };
}
