import type { Patch } from './patch.ts';
import type { Problem } from './problem.ts';
import type { ChatLine } from './snapshot.ts';
import type { ChatRule, Seating } from './tournament-schemas.ts';

export interface Entrant {
  /** It is their member id at every table too. */
  id: string;
  /** To all but the organiser, it is empty for someone who had to wait and has not been let in. */
  name: string;
  /** A program that has said so. */
  bot: boolean;
  status: 'in' | 'waiting' | 'withdrawn';
  connected: boolean;
  muted?: true;
  /** Who they were in the season's earlier events. Null if the organiser has said that they are new. */
  regular?: string | null;
}

export interface TableResult {
  /** By seat, from 1. */
  places: number[];
  scores: number[];
  /** The entrants who played enough of their seats for the places to be theirs. */
  counted: string[];
}

export interface TournamentTable {
  room: string;
  /** By seat: an entrant's id, or null for a bot. */
  players: (string | null)[];
  /** Bots are `finishing` a table that the organiser handed to them. A `void` one counts for nothing. */
  status: 'playing' | 'finishing' | 'finished' | 'void';
  result: TableResult | null;
  /** Those who took a seat over from a bot. */
  latecomers?: string[];
}

/** All of it is public, but for the names that await approval. */
export interface Tournament {
  code: string;
  name: string;
  game: string;
  options: unknown;
  status: 'lobby' | 'playing' | 'finished';
  /** The organiser ended it early, so no round can be added. */
  ended: boolean;
  /** How many are planned. */
  rounds: number;
  seating: Seating;
  paused: boolean;
  turnSeconds: number | null;
  /** Whether newcomers wait until the organiser admits them. */
  approval: boolean;
  chat: ChatRule;
  /** Whether those who only watch a table may take a name there, and speak. */
  visitors: boolean;
  /** The language in which newcomers are given names. Null if they type their own. */
  friendlyNames: string | null;
  /** The codes of the event that this one was started from, and of the one that was started from it. */
  previous: string | null;
  next: string | null;
  /** The id tells a notice from an earlier one in the same words. */
  notice: { id: number; text: string } | null;
  entrants: Entrant[];
  /** Somebody says that they are this entrant, and asks the organiser for the place. */
  requests: { id: string; entrant: string }[];
  /** The tables of each round so far. */
  tables: TournamentTable[][];
}

/** Who is keeping a table waiting. */
export interface TableWait {
  room: string;
  awaited: string[];
  away: string[];
  /** The present question has been open for a while. */
  slow: boolean;
  /** Those for whom the match would not count if it ended now, since a bot has made most of their seat's moves. */
  uncounted?: string[];
}

/** What an entrant's own table wants of them. */
export interface OwnCall {
  /** It is their turn. */
  awaited: boolean;
  /** The table is about to start, and takes their random bytes for the secret that has this hash. */
  luck: { room: string; commitment: string } | null;
}

/** A line of chat, as the organiser reads it. */
export interface Overheard extends ChatLine {
  room: string;
}

/** Whose token a connection showed. Both are empty for the organiser, a visitor, and a token that no longer counts. */
export interface TournamentRole {
  entrant: string | null;
  /** Its request for a place has yet to be answered. */
  asking: boolean;
}

/** Each part is present only if it has changed. The first update has them all, and patches nothing into the whole. */
export interface TournamentUpdate {
  tournament?: Patch;
  /** In place of a long tournament in the first update, for a client that asked: its JSON, in gzip and then base64. */
  gzipped?: string;
  role?: TournamentRole;
  waits?: TableWait[];
  call?: OwnCall;
}

export interface TournamentEvents {
  update(update: TournamentUpdate): void;
  dismissed(problem: Problem): void;
}

export const isOpen = ({ status }: Pick<TournamentTable, 'status'>): boolean =>
  status === 'playing' || status === 'finishing';

/** An entrant's table in the latest round. */
export function tableOf(
  { tables, entrants }: Pick<Tournament, 'tables'> & { entrants: Pick<Entrant, 'id' | 'status'>[] },
  entrant: string | null,
): TournamentTable | undefined {
  const isIn = entrants.some(({ id, status }) => id === entrant && status === 'in');
  return isIn ? tables.at(-1)?.find(({ players }) => players.includes(entrant)) : undefined;
}
