import type { Room } from './snapshot.ts';

export interface AdminRoom {
  code: string;
  kind: 'room' | 'tournament';
  /** Both are null if it cannot be read. A table has its tournament's name. */
  name: string | null;
  game: string | null;
  /** Only for a tournament's table, which has no host: the tournament's code. */
  tableOf?: string;
  /** The same, if it can be read: which table it is, from 1, and whether its match has yet to end. */
  table?: { round: number; number: number; unfinished: boolean };
  /** Whether a match has been started in it, and whether one has been finished. */
  stage: 'unplayed' | 'played' | 'kept';
  entries: number;
  /** The time of its last entry, in milliseconds since 1970. */
  activeAt: number;
  /** Null unless the server that answers has it in memory. */
  open: (Pick<Room, 'name' | 'game' | 'status'> & { connected: number }) | null;
}

/** What is stored is the whole cluster's. The rest is that of the server that answers. */
export interface AdminStatus {
  storedRooms: number;
  storedBytes: number;
  /** The room that is left for SQLite. It is absent with PostgreSQL. */
  freeBytes?: number;
  openRooms: number;
  connections: number;
  memoryBytes: number;
  /** The machine's load over the last minute, for each core. Windows reports 0. */
  load: number;
  /** Why some games from outside are not served, in English. Each line names a file. */
  gameFaults: string[];
  /** How this server's games differ from those of the others in its cluster, in English. */
  gameDifferences: string[];
}
