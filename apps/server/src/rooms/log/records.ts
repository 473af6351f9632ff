import { ok, type Result } from '@tableside/protocol';
import { seedOf, writeRecord, type Input, type MatchRecord } from '@tableside/rules';
import { failure } from '../../problems.ts';
import type { Store } from '../../store/store.ts';
import { refuse } from '../model/refusals.ts';
import type { RoomData } from '../model/state.ts';
import { decodeEntry } from './entry-format.ts';

/** The record of a room's nth match. Only a finished match has one, since it gives away every secret. */
export async function recordOf(
  { code, history }: RoomData,
  number: number,
  store: Store,
): Promise<Result<MatchRecord>> {
  const past = history[number - 1];
  if (!past) return refuse('no-such-match');
  if (!past.result) return refuse('match-abandoned');
  const { game, rulesVersion, options, commitment, secret, entropy, from, to } = past;
  const bodies = await store.read(code, from, to).catch(() => undefined);
  if (!bodies) return failure('storage-unavailable');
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
  const parts = past.parts?.map((seat) =>
    seat.map(({ name, bot, moves, covered }) => ({ name, bot, moves, covered })),
  );
  return ok(writeRecord(header, inputs, past.result, parts));
}
