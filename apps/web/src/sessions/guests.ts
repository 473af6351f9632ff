// How more people come to play on a device that has a place in a room already.
import { randomHex } from '@tableside/client';
import type { Problem } from '@tableside/protocol';
import { api } from '../platform/router.svelte.ts';
import { person } from './person.svelte.ts';
import { isUnanswered } from './unanswered.ts';

interface Seating {
  tokens: string[];
  /** Why the next name has no seat. Those after it were not tried. */
  problem?: Problem;
}

/** A try that got no answer may have taken a seat. With its key, the next try for that name gets the same one. */
let unanswered: { code: string; name: string; key: string } | undefined;

/** Seats people in the order given. */
export async function seatGuests(code: string, names: string[], invite?: string): Promise<Seating> {
  const device = await person.identify();
  if (!device.ok) return { tokens: [], problem: device.error };
  const tokens: string[] = [];
  for (const name of names) {
    const key = unanswered?.code === code && unanswered.name === name ? unanswered.key : randomHex(16);
    const joined = await api.join(code, { name, key, invite, person: device.value, guest: true });
    unanswered = !joined.ok && isUnanswered(joined.error) ? { code, name, key } : undefined;
    if (!joined.ok) return { tokens, problem: joined.error };
    tokens.push(joined.value.token);
  }
  return { tokens };
}

/** Leaves out the fields that nobody filled in. */
export const typedNames = (fields: string[]): string[] => fields.filter((name) => name?.trim());
