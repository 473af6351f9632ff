import type { Seat } from '@tableside/kit';
import { DEALT, SEATS, type View } from '../rules/index.ts';

export interface Key {
  kind: 'dealt' | 'added' | 'found' | 'miss' | 'free';
  /** The other players who are known to have been dealt it. */
  owners: Seat[];
}

/** What a viewer knows of a number. */
export function keyOf({ numbers, found, guesses }: View, viewer: Seat | null, number: number): Key {
  const owners = SEATS.filter((seat) => seat !== viewer && found?.[seat]?.includes(number));
  const index = numbers?.indexOf(number) ?? -1;
  if (index >= 0) return { kind: index < DEALT ? 'dealt' : 'added', owners };
  if (owners.length > 0) return { kind: 'found', owners };
  return { kind: guesses?.some((list) => list.includes(number)) ? 'miss' : 'free', owners };
}
