import type { BaseCue, Seat } from '@tableside/rules/basics';
import type { Level } from './schemas.ts';

export interface GameInfo {
  id: string;
  name: string;
  seats: { min: number; max: number };
}

export interface ServerInfo {
  version: string;
  /** The base of invitation links, without a trailing slash. */
  url: string;
  /** Whether the host set that address, rather than the server finding it. */
  configured: boolean;
}

export interface Person {
  member: string;
  name: string;
  connected: boolean;
  muted: boolean;
}

export interface Occupant extends Person {
  bot: boolean;
  /** Null for a person, and for a program that joined as a bot. */
  level: Level | null;
  /** A bot is playing for this person until they come back. */
  covered: boolean;
}

interface Player {
  member: string;
  name: string;
  bot: boolean;
}

export interface MatchInfo {
  number: number;
  game: string;
  /** A match is played to its end under the version of the rules that it began with. */
  rulesVersion: number;
  /** By seat. */
  players: Player[];
  /** The hash of the server's secret for this match. */
  commitment: string;
}

export interface PastMatch extends MatchInfo {
  /** Null for a match that was abandoned. */
  result: { winners: Seat[]; scores: number[] } | null;
}

export interface Room {
  code: string;
  game: string;
  options: unknown;
  status: 'lobby' | 'playing' | 'finished';
  seats: Occupant[];
  /** How many without a seat are connected. */
  spectators: number;
  /** Members without a seat. */
  guests: Person[];
  host: string;
  locked: boolean;
  paused: boolean;
  turnSeconds: number | null;
  match: MatchInfo | null;
  history: PastMatch[];
  /** The hash of the server's secret for the next match, and who has added random bytes to it. */
  luck: { commitment: string; contributors: string[] };
}

export interface Countdown {
  remainingMs: number;
  paused: boolean;
  totalMs: number;
  /** The game's own timer, or the room's turn clock. */
  kind: 'game' | 'turn';
}

export interface ChatLine {
  name: string;
  text: string;
  member: string;
  /** The key of a game's stock phrase, if the text is one. */
  phrase?: string;
}

export type NoticeKind =
  | 'joined'
  | 'watching'
  | 'sat'
  | 'stood'
  | 'removed'
  | 'shuffled'
  | 'started'
  | 'abandoned'
  | 'paused'
  | 'resumed'
  | 'muted'
  | 'unmuted'
  | 'locked'
  | 'unlocked'
  | 'hosting'
  | 'covered'
  | 'returned'
  | 'pass-issued'
  | 'moved-device';

/** Something that happened in the room, rather than in the game. */
export interface Notice {
  type: 'notice';
  kind: NoticeKind;
  name?: string;
}

export type LogLine<Cue = BaseCue> = Cue | Notice;

export const isNotice = (line: BaseCue): line is Notice => line.type === 'notice';

export interface Snapshot<View = unknown, Cue = BaseCue> {
  room: Room;
  member: string | null;
  seat: Seat | null;
  host: boolean;
  phase: number;
  view: View | null;
  clock: Countdown | null;
  winners: Seat[] | null;
  chat: ChatLine[];
  /** The latest cues and notices that this viewer was told. */
  log: LogLine<Cue>[];
  /** Counts the updates sent to this viewer, so that a gap can be noticed. */
  revision: number;
}
