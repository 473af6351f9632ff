// How more people come to play on a device that has a place in a room already.
import { randomHex } from '@tableside/client';
import type { Problem } from '@tableside/protocol';
import { api } from '../platform/router.svelte.ts';
import { person } from './person.svelte.ts';
import { untilAnswered } from './unanswered.ts';

interface Seating {
  tokens: string[];
  /** Why the next name has no seat. Those after it were not tried. */
  problem?: Problem;
}

/** Seats people in the order given. */
export async function seatGuests(code: string, names: string[], invite?: string): Promise<Seating> {
  const device = await untilAnswered(() => person.identify());
  if (!device.ok) return { tokens: [], problem: device.error };
  const tokens: string[] = [];
  for (const name of names) {
    const request = { name, key: randomHex(16), invite, person: device.value, guest: true };
    const joined = await untilAnswered(() => api.join(code, request));
    if (!joined.ok) return { tokens, problem: joined.error };
    tokens.push(joined.value.token);
  }
  return { tokens };
}

/** Leaves out the fields that nobody filled in. */
export const typedNames = (fields: string[]): string[] => fields.filter((name) => name?.trim());
