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
}

/** Rooms at these stages are deleted if they have been idle since the given time. */
export type IdleSince = Partial<Record<Stage, number>>;

/** A room as the store knows it, without reading its log. */
export interface StoredRoom {
  code: string;
  stage: Stage;
  entries: number;
  /** The time of its last entry. */
  activeAt: number;
}

/** Rooms as append-only logs. A method that rejects may or may not have taken effect. */
export interface Store {
  /** Whether another server may be appending too. */
  readonly shared: boolean;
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
  touch(codes: string[], now: number): Promise<void>;
  /** Answers with the codes of the rooms that it deleted. */
  sweep(idleSince: IdleSince): Promise<string[]>;
  /** Answers whether there was such a room. */
  delete(code: string): Promise<boolean>;
  /** In the order of their codes. */
  list(after: string, limit: number): Promise<StoredRoom[]>;
  usage(): Promise<{ rooms: number; bytes: number }>;
  /** Resolves if the store takes a write. */
  probe(): Promise<void>;
  close(): Promise<void>;
}

export const END_OF_LOG = 2 ** 31 - 1;
