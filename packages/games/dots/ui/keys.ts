import { namesOf, listed, type Seat, type Voice } from '@tableside/kit';
import { cluesOf, DEALT, givenAway, isWarm, knownFrom, SEATS, type View } from '../rules/index.ts';
import { t } from './text.ts';

export interface Key {
  number: number;
  kind: 'dealt' | 'added' | 'found' | 'miss' | 'free';
  /** The other players who are known to have been dealt it. */
  owners: Seat[];
  /** At Warm, for a number that can be added: what the table would be told, and which of the viewer's own it would then know. */
  tells?: { warm: boolean; certain: number[] };
}

/** Who is known to have been dealt a number, and whether it is known that none of the others was. */
function publicly(view: View, others: Seat[], number: number): { owners: Seat[]; isMiss: boolean } {
  if (!view.warm) {
    const owners = others.filter((seat) => view.found?.[seat]?.includes(number));
    return { owners, isMiss: !!view.guesses?.flat().includes(number) };
  }
  const those = (are: 'certain' | 'out'): Seat[] =>
    others.filter((seat) => knownFrom(cluesOf(view, seat))[are].includes(number));
  return { owners: those('certain'), isMiss: those('out').length === others.length };
}

/** What a viewer knows of a number. */
export function keyOf(view: View, viewer: Seat | null, number: number): Key {
  const others = SEATS.filter((seat) => seat !== viewer);
  const { owners, isMiss } = publicly(view, others, number);
  const index = view.numbers?.indexOf(number) ?? -1;
  if (index >= 0) return { number, kind: index < DEALT ? 'dealt' : 'added', owners };
  const key: Key = { number, kind: owners.length > 0 ? 'found' : isMiss ? 'miss' : 'free', owners };
  if (!view.warm || !view.numbers || viewer === null) return key;
  return { ...key, tells: { warm: isWarm(view.numbers, number), certain: givenAway(view, viewer, number) } };
}

export function labelOf({ number, kind, owners, tells }: Key, voice: Voice): string {
  const key = t(`key.${kind}`, { number, names: namesOf(voice, owners) });
  if (!tells) return key;
  const { warm, certain } = tells;
  return t('key.tells', { key, warm, count: certain.length, numbers: listed(certain) });
}
