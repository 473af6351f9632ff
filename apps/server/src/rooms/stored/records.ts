import { ok, type Result } from '@tableside/protocol';
import { RecordWriter, seedOf, type MatchRecord } from '@tableside/rules';
import { LRUCache } from 'lru-cache';
import { damage, DamagedLog } from '../../log/damaged-log.ts';
import { pagesOf } from '../../log/pages.ts';
import { failure } from '../../platform/problems.ts';
import type { Store } from '../../store/store.ts';
import { refuse } from '../model/refusals.ts';
import type { EndedMatch, RoomData } from '../model/state.ts';
import { decodeEntry } from './entry-format.ts';

const KEPT_BYTES = 32 * 1024 * 1024;

interface Finished extends EndedMatch {
  code: string;
  result: MatchRecord['result'];
}

async function recordOf(past: Finished, store: Store): Promise<MatchRecord> {
  const { code, game, rulesVersion, edition, options, commitment, secret, entropy, from, to } = past;
  const writer = new RecordWriter({
    game,
    rulesVersion,
    edition,
    options,
    players: past.players.map(({ name, bot }) => ({ name, bot })),
    startedAt: new Date(past.startedAt).toISOString(),
    luck: { commitment, secret, entropy, seed: seedOf(secret, entropy) },
  });
  let position = from;
  for await (const page of pagesOf(store, code, from, to)) {
    for (const body of page) {
      const { event } = decodeEntry(body, position++);
      if (event.type === 'moved') writer.add({ seat: event.seat, move: event.move });
      else if (event.type === 'timed-out') writer.add('timeout');
    }
  }
  if (position < to) throw new DamagedLog(damage('log-damaged', { position }));
  const parts = past.parts?.map((seat) =>
    seat.map(({ name, bot, moves, covered }) => ({ name, bot, moves, covered })),
  );
  return writer.finish(past.result, parts);
}

/** The records of finished matches, as JSON. Everyone at a table asks for the same one, so it is worked out once. */
export class Records {
  readonly #files: LRUCache<string, Buffer, Finished>;

  constructor(store: Store) {
    this.#files = new LRUCache({
      maxSize: KEPT_BYTES,
      sizeCalculation: (file) => file.length,
      ignoreFetchAbort: true,
      fetchMethod: async (_, __, { context }) => Buffer.from(JSON.stringify(await recordOf(context, store))),
    });
  }

  /** Of a room's nth match. Only a finished match has one, since it gives away every secret. */
  async file({ code, history, salt }: RoomData, number: number): Promise<Result<Buffer>> {
    const past = history[number - 1];
    if (!past) return refuse('no-such-match');
    if (!past.result) return refuse('match-abandoned');
    try {
      // A deleted room's code may be used again, but not its salt.
      return ok(
        await this.#files.forceFetch(`${salt} ${number}`, {
          context: { ...past, code, result: past.result },
        }),
      );
    } catch (error) {
      return error instanceof DamagedLog ? error.failure : failure('storage-unavailable');
    }
  }
}
