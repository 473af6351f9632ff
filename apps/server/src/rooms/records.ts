import { fail, type Result } from '@tableside/protocol';
import { seedOf, writeRecord, type Input, type MatchRecord } from '@tableside/rules';
import type { Store } from '../store/store.ts';
import { decodeEntry } from './entries.ts';
import type { Table } from './state.ts';
import { UNAVAILABLE } from './writer.ts';

/** The record of a room's nth match. Only a finished match has one, since it gives away every secret. */
export async function recordOf(
  { code, history }: Table,
  number: number,
  store: Store,
): Promise<Result<MatchRecord>> {
  const past = history[number - 1];
  if (!past) return fail('not-found', 'This room has not finished a match with that number.');
  if (!past.result) return fail('not-found', 'That match was abandoned, so it has no record.');
  const { game, rulesVersion, options, commitment, secret, entropy, from, to } = past;
  const bodies = await store.read(code, from, to).catch(() => undefined);
  if (!bodies) return UNAVAILABLE;
  const inputs = bodies.flatMap((body, index): Input[] => {
    const { event } = decodeEntry(body, from + index);
    if (event.type === 'moved') return [{ seat: event.seat, move: event.move }];
    return event.type === 'timed-out' ? ['timeout'] : [];
  });
  const header = {
    game,
    rulesVersion,
    options,
    players: past.players.map(({ name, bot }) => ({ name, bot })),
    startedAt: new Date(past.startedAt).toISOString(),
    luck: { commitment, secret, entropy, seed: seedOf(secret, entropy) },
  };
  return { ok: true, value: writeRecord(header, inputs, past.result) };
}
