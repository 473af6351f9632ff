// The largest tournament is 800 kB of JSON, and after a restart all its entrants need the whole of it at once.
import { gzipSync } from 'node:zlib';
import type { TournamentUpdate } from '@tableside/protocol';

/** A tournament that is shorter than this arrives in a round trip as it is. */
const WORTH_PACKING = 14_000;

/** All who connect at one time are sent the same object, so it is packed once. Null if it is short. */
const packs = new WeakMap<object, string | null>();

function packOf(whole: object): string | null {
  const json = JSON.stringify(whole);
  return json.length < WORTH_PACKING ? null : gzipSync(json).toString('base64');
}

/** A connection's first update, with its tournament compressed if that is long. */
export function packed(first: TournamentUpdate): TournamentUpdate {
  const whole = first.tournament as object;
  if (!packs.has(whole)) packs.set(whole, packOf(whole));
  const gzipped = packs.get(whole);
  return gzipped ? { ...first, tournament: undefined, gzipped } : first;
}
