/** What a room has been through, which decides how long it is kept. */
export type Stage = 'unplayed' | 'played' | 'kept';

export interface Append {
  code: string;
  position: number;
  at: number;
  body: string;
  /** Written with the entry when the room is new or its stage changes. */
  stage?: Stage;
  /** The room as it was before this entry. It replaces the last one. */
  checkpoint?: string;
  /** Whether bots have moves to make though nobody is there. It is written when it changes. */
  playsOn?: boolean;
  /** When the room's long clock next needs seeing to, or null for never. It is written when it changes. */
  dueAt?: number | null;
  /** The hashes of the tokens that stop counting with this entry. Their places leave the people who had them. */
  released?: string[];
}

export interface Usage {
  rooms: number;
  bytes: number;
  /** What is left on the disk, if it is this machine's. */
  freeBytes?: number;
}

/** A room as the store knows it, without reading its log. */
export interface StoredRoom {
  code: string;
  stage: Stage;
  entries: number;
  /** The time of its last entry. */
  activeAt: number;
}

export type Value = string | number | null;
export type Statement = [sql: string, values: Value[]];

/** For the tables that are no log. Each statement is one that SQLite and PostgreSQL both take. */
export interface Sql {
  select(statement: Statement): Promise<Value[][]>;
  /** One transaction. Answers with the number of rows that each statement changed. */
  change(statements: Statement[]): Promise<number[]>;
}

/** Rooms as append-only logs. A method that rejects may or may not have taken effect. */
export interface Store extends Sql {
  /** Whether another server may be appending too. */
  readonly shared: boolean;
  /** Only a store that is shared has one. */
  readonly roll?: Roll;
  /**
   * One transaction. Each answer is true once durable, or false if that position was taken or the room is gone.
   * An answer that has to wait for a lock comes later, so that the others need not.
   */
  append(appends: Append[]): Promise<(boolean | Promise<boolean>)[]>;
  /** The entries from position `from` up to but not including `to`. */
  read(code: string, from: number, to?: number): Promise<string[]>;
  checkpoint(code: string): Promise<string | undefined>;
  /** How many entries each of these rooms has. */
  lengths(codes: string[]): Promise<Map<string, number>>;
  /** Marks rooms that are open, and so are not idle whatever their log says. */
  touch(codes: string[], date: number): Promise<void>;
  /** The rooms at this stage that have been idle since this date. */
  idle(stage: Stage, since: number): Promise<string[]>;
  /** The rooms whose bots have moves to make though nobody is there. */
  playingOn(): Promise<string[]>;
  /** Answers whether it deleted a room. Given a date, it spares one that has been used since. */
  delete(code: string, idleSince?: number): Promise<boolean>;
  /** Deletes rooms that were played at the same time, far sooner than one by one. Answers with those that there were. */
  deleteAll(codes: string[]): Promise<string[]>;
  /** In the order of their codes. */
  list(after: string, limit: number): Promise<StoredRoom[]>;
  usage(): Promise<Usage>;
  /** Resolves if the store takes a write. */
  probe(): Promise<void>;
  close(): Promise<void>;
}

/** Where the servers that share a store show that they are alive. */
export interface Roll {
  /** Counts one more beat of this server's, and answers with the counts of the others. */
  beat(id: string): Promise<Map<string, number>>;
  /** Says which games this server offers, and answers with what the others have said. */
  compareGames(id: string, games: string): Promise<string[]>;
  /** A server that is alive after all comes back with its next beat. */
  strikeOff(id: string): Promise<void>;
}

export const END_OF_LOG = 2 ** 31 - 1;
export const END_OF_TIME = Number.MAX_SAFE_INTEGER;
