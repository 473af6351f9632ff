import * as z from 'zod';
import { releasedBetween, type Holder } from '../../identity/holders.ts';
import type { Log, Storage } from '../../log/command-queue.ts';
import { decoderOf, type Entry } from '../../log/entry.ts';
import { pagesOf } from '../../log/pages.ts';
import { momentsOn } from '../../platform/clock.ts';
import type { Append, Stage } from '../../store/store.ts';
import { eventSchema, type TournamentEvent } from '../model/events.ts';
import { fold } from '../model/fold.ts';
import type { TournamentState } from '../model/state.ts';

const ENTRY_VERSION = 2;

/** The types of event that the readers of version 1 do not know, and the fields and settings that they would pass over. */
const SINCE_2 = new Set([
  ...['handed-over', 'muted', 'visited', 'visitor-muted', 'recognised', 'followed', 'continued'],
  ...['spreads', 'unpauses', 'regular', 'season', 'chat', 'visitors', 'friendlyNames'],
]);

/** An entry gets the oldest version whose readers would fold it rightly. */
function versionOf(event: TournamentEvent): number {
  const given = Object.entries({ ...event, ...('settings' in event && event.settings) });
  const fields = given.flatMap(([field, value]) => (value === undefined ? [] : field));
  return [event.type, ...fields].some((name) => SINCE_2.has(name)) ? 2 : 1;
}

const decode = decoderOf(z.object({ at: z.number(), event: eventSchema }), ENTRY_VERSION);

/** A tournament may be set up weeks ahead, so from the start it is kept as a room is once a match has begun. */
const stageOf = ({ tables }: TournamentState): Stage =>
  tables.some((round) => round.some(({ result }) => result)) ? 'kept' : 'played';

const holdersIn = ({ organisers, entrants, requests }: TournamentState): Holder[] => [
  ...organisers.map((tokenHash) => ({ tokenHash })),
  ...entrants,
  ...requests,
];

/** A tournament's log, folded. It holds no moves, so it is short and needs no checkpoint. */
export class TournamentLog implements Log<TournamentEvent, TournamentState> {
  readonly code: string;
  length = 0;
  #state: TournamentState | undefined;

  constructor(code: string) {
    this.code = code;
  }

  /** Nothing if there is no such tournament. */
  static async load(
    code: string,
    { store, clock }: Pick<Storage, 'store' | 'clock'>,
  ): Promise<TournamentLog | undefined> {
    const log = new TournamentLog(code);
    const momentOf = momentsOn(clock);
    for await (const page of pagesOf(store, code, 0)) for (const body of page) log.replay(body, momentOf);
    return log.length > 0 ? log : undefined;
  }

  get state(): TournamentState {
    if (!this.#state) throw new Error('The log is empty');
    return this.#state;
  }

  prepare(entry: Entry<TournamentEvent>, moment: number): { folded: TournamentState; append: Append } {
    const folded = this.#fold(entry.event, moment);
    const body = JSON.stringify({ kind: 'tournament', v: versionOf(entry.event), ...entry });
    const append: Append = { code: this.code, position: this.length, at: entry.at, body };
    if (stageOf(folded) !== (this.#state && stageOf(this.#state))) append.stage = stageOf(folded);
    if (this.#state) append.released = releasedBetween(holdersIn(this.#state), holdersIn(folded));
    return { folded, append };
  }

  accept(_: Entry<TournamentEvent>, state: TournamentState): void {
    this.#state = state;
    this.length += 1;
  }

  replay(body: string, momentOf: (date: number) => number): TournamentState {
    const entry = decode(body, this.length);
    this.accept(entry, this.#fold(entry.event, momentOf(entry.at)));
    return this.state;
  }

  #fold(event: TournamentEvent, moment: number): TournamentState {
    return fold(this.#state, event, { code: this.code, position: this.length, moment });
  }
}
