import { keepLast, LIMITS, type ChatLine, type LogLine } from '@tableside/protocol';
import { cuesFor, type Game, type Viewer } from '@tableside/rules';
import { releasedBetween, type Holder } from '../../identity/holders.ts';
import { NO_EDITIONS, type Editions } from '../../library/edition.ts';
import type { Log, Storage } from '../../log/command-queue.ts';
import { damage, DamagedLog } from '../../log/damaged-log.ts';
import { pagesOf } from '../../log/pages.ts';
import { momentsOn } from '../../platform/clock.ts';
import type { Append, Stage } from '../../store/store.ts';
import type { RoomEntry, RoomEvent } from '../model/events.ts';
import { fold, type Folded } from '../model/fold.ts';
import { dueAt } from '../model/long-clock.ts';
import { retouchedChat, retouchedLine, type Retouch } from '../model/retouch.ts';
import { inLobby, isPlaying, type RoomData, type RoomState } from '../model/state.ts';
import { leadsToPerson } from '../model/timer.ts';
import { decodeCheckpoint, encodeCheckpoint, type Checkpoint } from './checkpoint.ts';
import { CommandIds } from './command-ids.ts';
import { decodeEntry, editionIn, encodeEntry } from './entry-format.ts';

/** A viewer's list of cues is cut back only once it has this many too many, since cutting it moves all the rest. */
const SPARE_CUES = 20;

interface Sources extends Pick<Storage, 'store' | 'clock'> {
  catalogue: readonly Game[];
  editions: Editions;
}

/** An unhurried room may take days to gather its players, so it is kept as if it had. */
function stageOf({ history, current, unhurried }: RoomData): Stage {
  if (history.some(({ result }) => result)) return 'kept';
  return current || unhurried || history.length > 0 ? 'played' : 'unplayed';
}

/** Its players come back when they are told that it is their turn, so it must get that far without them. */
export const playsOn = (state: RoomState | undefined): boolean =>
  state?.room.unhurried === true && leadsToPerson(state);

const holdersIn = ({ members, barred, requests }: RoomData): Holder[] => [...members, ...barred, ...requests];

/** A room's log, folded: its state, and what is remembered of how it got there. */
export class RoomLog implements Log<RoomEvent, Folded> {
  readonly code: string;
  length = 0;
  chat: ChatLine[] = [];
  commandIds = new CommandIds();
  /** The server's rules, and after them any older editions that this room has played. */
  #catalogue: readonly Game[];
  readonly #editions: Editions;
  #state: RoomState | undefined;
  /** The latest cues, by viewer. One shared list, cut to length, would show by its gaps how much others were told. */
  #cues = new Map<Viewer, LogLine[]>([['spectator', []]]);
  /** By seat, the last cue that its player had been told once they had made their latest move. */
  readonly #movedAt = new Map<Viewer, LogLine | undefined>();

  constructor(code: string, catalogue: readonly Game[], editions = NO_EDITIONS) {
    this.code = code;
    this.#editions = editions;
    this.#catalogue = catalogue;
  }

  /** Nothing if there is no such room. */
  static async load(
    code: string,
    { store, clock, catalogue, editions }: Sources,
  ): Promise<RoomLog | undefined> {
    const log = new RoomLog(code, catalogue, editions);
    const momentOf = momentsOn(clock);
    const checkpoint = decodeCheckpoint((await store.checkpoint(code)) ?? '', momentOf);
    if (checkpoint) log.#restore(checkpoint);
    for await (const page of pagesOf(store, code, log.length)) {
      await log.fetchFor(page);
      for (const body of page) log.replay(body, momentOf);
    }
    return log.length > 0 ? log : undefined;
  }

  get state(): RoomState {
    if (!this.#state) throw new Error('The log is empty');
    return this.#state;
  }

  /** The latest cues of this match that reached a viewer. */
  cuesFor(viewer: Viewer): LogLine[] {
    return this.#cues.get(viewer)?.slice(-LIMITS.logKept) ?? [];
  }

  /** How many of those came after the viewer's own last move. */
  sinceMoveOf(viewer: Viewer): number {
    const cues = this.cuesFor(viewer);
    const last = this.#movedAt.get(viewer);
    return cues.length - 1 - cues.findLastIndex((cue) => cue === last);
  }

  prepare(entry: RoomEntry, moment: number): { folded: Folded; append: Append } {
    const folded = this.#fold(entry, moment);
    const append: Append = { code: this.code, position: this.length, at: entry.at, body: encodeEntry(entry) };
    const before = this.#state?.room;
    const { room } = folded.state;
    if (room !== before && stageOf(room) !== (before && stageOf(before))) append.stage = stageOf(room);
    if (before && room !== before) append.released = releasedBetween(holdersIn(before), holdersIn(room));
    if (playsOn(folded.state) !== playsOn(this.#state)) append.playsOn = playsOn(folded.state);
    if (dueAt(folded.state) !== dueAt(this.#state)) append.dueAt = dueAt(folded.state);
    if (entry.event.type === 'started')
      append.checkpoint = this.#checkpoint((time) => time - moment + entry.at);
    return { folded, append };
  }

  accept(entry: RoomEntry, { state, cues, said, retouch }: Folded): void {
    const { members, seats } = state.room;
    if (entry.by) this.commandIds.add(...entry.by);
    if (members !== this.#state?.room.members) this.commandIds.keepOnly(members);
    if (said) this.chat = keepLast(this.chat, [said], LIMITS.chatKept);
    if (retouch) this.#retouch(retouch);
    if (entry.event.type === 'started')
      this.#cues = new Map(['spectator' as const, ...seats.keys()].map((viewer) => [viewer, []]));
    for (const [viewer, kept] of this.#cues) {
      kept.push(...cuesFor(cues, viewer));
      if (kept.length > LIMITS.logKept + SPARE_CUES) kept.splice(0, kept.length - LIMITS.logKept);
    }
    if (entry.by && entry.event.type === 'moved')
      this.#movedAt.set(entry.event.seat, this.#cues.get(entry.event.seat)?.at(-1));
    this.#state = state;
    this.length += 1;
  }

  async fetchFor(bodies: string[]): Promise<void> {
    for (const edition of bodies.map(editionIn)) {
      if (!edition || this.#catalogue.some((game) => game.edition === edition)) continue;
      const { versions = [] } = (await this.#editions.fetch(edition)) ?? {};
      this.#catalogue = [...this.#catalogue, ...versions];
    }
  }

  replay(body: string, momentOf: (date: number) => number): Folded {
    const entry = decodeEntry(body, this.length);
    const folded = this.#refold(entry, momentOf(entry.at));
    this.accept(entry, folded);
    return folded;
  }

  /** A game from outside may not do the same thing twice. That costs it its match, and the room passes over the rest of it. */
  #refold(entry: RoomEntry, moment: number): Folded {
    try {
      return this.#fold(entry, moment);
    } catch (cause) {
      if (cause instanceof DamagedLog) throw cause;
      const state = this.#state;
      if (!state || !(state.room.current ?? state.room.history.at(-1))?.edition)
        throw new DamagedLog(damage('log-unplayable', { position: this.length }), { cause });
      if (!isPlaying(state)) return { event: entry.event, state, cues: [] };
      return this.#fold({ ...entry, event: { type: 'abandoned', spoiled: true } }, moment);
    }
  }

  #retouch(retouch: Retouch): void {
    this.chat = retouchedChat(this.chat, retouch);
    for (const [viewer, kept] of this.#cues)
      this.#cues.set(
        viewer,
        kept.map((line) => retouchedLine(line, retouch)),
      );
  }

  #fold(entry: RoomEntry, moment: number): Folded {
    const { code, length: position } = this;
    return fold(this.#state, entry, { code, position, moment, catalogue: this.#catalogue });
  }

  #checkpoint(dateOf: (moment: number) => number): string {
    const { room, phase } = this.state;
    const { length, chat } = this;
    return encodeCheckpoint({ length, room, phase, chat, commandIds: this.commandIds.toStored() }, dateOf);
  }

  #restore({ length, room, phase, chat, commandIds }: Checkpoint): void {
    this.#state = inLobby(room, phase);
    this.length = length;
    this.chat = chat;
    this.commandIds = new CommandIds(commandIds);
    this.commandIds.keepOnly(room.members);
  }
}
