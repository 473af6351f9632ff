import { keepLast, LIMITS, type ChatLine, type LogLine } from '@tableside/protocol';
import { reaches, type Game, type Viewer } from '@tableside/rules';
import type { Append, Store } from '../store/store.ts';
import { DamagedLog, decodeEntry, type Entry } from './entries.ts';
import { fold, type Folded } from './fold.ts';
import { addReceipt, hasReceipt, type Receipts } from './receipts.ts';
import { digest } from './secrets.ts';
import { stageOf, type RoomState, type Table } from './state.ts';

/** A checkpoint is only a shortcut: one of another version is ignored, and the log is read from its start. */
const CHECKPOINT_VERSION = 1;
/** How many entries are read at a time, which bounds the memory that loading a long log takes. */
const PAGE = 2000;
/** Trimming a log moves all of it, so that is done once in this many lines. */
const LOG_SLACK = 16;

interface Checkpoint {
  version: number;
  length: number;
  table: Table;
  phase: number;
  chat: ChatLine[];
  receipts: Record<string, number[]>;
}

/** A room's log, folded: its state, and what is remembered of how it got there. */
export class Ledger {
  readonly code: string;
  /** The number of entries folded, which is the position of the next. */
  length = 0;
  chat: ChatLine[] = [];
  readonly #catalogue: readonly Game[];
  #state: RoomState | undefined;
  #receipts: Receipts = new Map();
  /** Each viewer's is trimmed by itself, so that its length tells nothing of what others were told. */
  #logs = new Map<Viewer, LogLine[]>([['spectator', []]]);

  constructor(code: string, catalogue: readonly Game[]) {
    this.code = code;
    this.#catalogue = catalogue;
  }

  /** Nothing if there is no such room. */
  static async load(code: string, store: Store, catalogue: readonly Game[]): Promise<Ledger | undefined> {
    const ledger = new Ledger(code, catalogue);
    ledger.#restore(await store.checkpoint(code));
    for (let end = ledger.length; ledger.length === end;) {
      end += PAGE;
      for (const body of await store.read(code, ledger.length, end)) ledger.replay(body);
    }

    return ledger.length > 0 ? ledger : undefined;
  }

  get state(): RoomState {
    if (!this.#state) throw new Error('The ledger is empty');
    return this.#state;
  }

  logFor(viewer: Viewer): LogLine[] {
    return this.#logs.get(viewer)?.slice(-LIMITS.logKept) ?? [];
  }

  hasAccepted(member: string, id: string): boolean {
    return hasReceipt(this.#receipts, member, id);
  }

  /** Works out what an entry would do and how it is stored, and changes nothing. */
  prepare(entry: Entry): { folded: Folded; append: Append } {
    const folded = this.#fold(entry);
    const append: Append = {
      code: this.code,
      position: this.length,
      at: entry.at,
      body: JSON.stringify(entry),
    };
    if (
      folded.state.table.current !== this.#state?.table.current ||
      folded.state.table.history !== this.#state.table.history
    ) {
      append.stage = stageOf(folded.state.table);
    }
    if (entry.event.type === 'started') append.checkpoint = this.#checkpoint();
    return { folded, append };
  }

  accept(entry: Entry, { state, cues, said }: Folded): void {
    if (entry.event.type === 'started') {
      this.#logs = new Map(['spectator' as const, ...state.table.seats.keys()].map((viewer) => [viewer, []]));
    }
    this.#state = state;
    this.length += 1;
    if (entry.by) addReceipt(this.#receipts, ...entry.by);
    if (said) this.chat = keepLast(this.chat, [said], LIMITS.chatKept);
    for (const [viewer, log] of this.#logs) {
      for (const { to, cue } of cues) if (reaches(to, viewer)) log.push(cue);
      if (log.length > LIMITS.logKept + LOG_SLACK) log.splice(0, log.length - LIMITS.logKept);
    }
  }

  /** Folds the next stored entry. */
  replay(body: string): Folded {
    const entry = decodeEntry(body, this.length);
    try {
      const folded = this.#fold(entry);
      this.accept(entry, folded);
      return folded;
    } catch (cause) {
      if (cause instanceof DamagedLog) throw cause;
      throw new DamagedLog(`This room's saved history cannot be replayed at entry ${this.length}.`, {
        cause,
      });
    }
  }

  #fold(entry: Entry): Folded {
    return fold(this.#state, entry, { code: this.code, position: this.length, catalogue: this.#catalogue });
  }

  /** Taken as a match starts, so it holds no game state. Its hash comes first. */
  #checkpoint(): string {
    const { table, phase } = this.state;
    const checkpoint: Checkpoint = {
      version: CHECKPOINT_VERSION,
      length: this.length,
      table,
      phase,
      chat: this.chat,
      receipts: Object.fromEntries(this.#receipts),
    };
    const json = JSON.stringify(checkpoint);
    return digest(json) + json;
  }

  #restore(stored = ''): void {
    const json = stored.slice(64);
    if (digest(json) !== stored.slice(0, 64)) return;
    const { version, length, table, phase, chat, receipts } = JSON.parse(json) as Checkpoint;
    if (version !== CHECKPOINT_VERSION) return;
    this.#state = { table, phase, match: null, timer: null };
    this.length = length;
    this.chat = chat;
    this.#receipts = new Map(Object.entries(receipts));
  }
}
