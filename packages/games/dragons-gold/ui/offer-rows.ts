// The market's list. An offer keeps its row, so that a press aimed at one never lands on another that has moved up.
import type { View } from '../rules/index.ts';

type Offer = NonNullable<View['market']>['offers'][number];

/** The row of an offer that has gone stays empty for this long. */
export const VACANT_MS = 3000;

export interface OfferRow {
  offer: Offer;
  /** When it was accepted, declined or withdrawn. */
  goneAt?: number;
}

export const keyOf = ({ from, to, id }: Offer): string => `${from} ${to} ${id}`;

export function rowsFor(offers: Offer[], before: OfferRow[], now: number): OfferRow[] {
  const open = new Set(offers.map(keyOf));
  const listed = new Set(before.map(({ offer }) => keyOf(offer)));
  const rows = before.map((row) =>
    open.has(keyOf(row.offer)) ? { offer: row.offer } : { goneAt: now, ...row },
  );
  const isFree = ({ goneAt }: OfferRow): boolean => goneAt !== undefined && now - goneAt >= VACANT_MS;
  for (const offer of offers.filter((each) => !listed.has(keyOf(each)))) {
    const free = rows.findIndex(isFree);
    rows[free < 0 ? rows.length : free] = { offer };
  }
  return rows.slice(0, rows.findLastIndex((row) => !isFree(row)) + 1);
}
