import type { BaseCue, Part, Problem, Seat } from '@tableside/rules';
import type { Badge } from './badges.ts';
import type { Level } from './schemas.ts';
import type { ChatRule } from './tournament-schemas.ts';

export interface GameInfo {
  id: string;
  name: string;
  seats: { min: number; max: number };
}

export interface Person {
  member: string;
  name: string;
  connected: boolean;
  muted: boolean;
  /** Absent unless they have chosen one. */
  badge?: Badge;
  /** Only for a tournament's organiser, at one of its tables. */
  organiser?: true;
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
  /** The same holds for a game from outside, every edit of whose rules is another edition. */
  edition?: string;
  /** By seat. */
  players: Player[];
  /** The hash of the server's secret for this match. */
  commitment: string;
}

export interface MemberPart extends Part {
  member: string;
}

export interface PastMatch extends MatchInfo {
  /** In milliseconds since 1970. */
  startedAt: number;
  /** By seat, from 1. Only for a match that was finished. */
  places?: number[];
  /** By seat, in the order that they held it. Only if a seat changed hands or was covered. */
  parts?: MemberPart[][];
  /** Null for a match that was abandoned. */
  result: { winners: Seat[]; scores: number[] } | null;
}

/** The tournament that a room is a table of. */
export interface TableInfo {
  code: string;
  name: string;
  /** Both count from 1. */
  round: number;
  table: number;
  /** Bots are playing the match out. */
  finishing: boolean;
  chat: ChatRule;
  /** Whether those who only watch may take a name, and speak. */
  visitors: boolean;
}

export interface Room {
  code: string;
  name: string | null;
  /** What lets a non-member into a private room. Null for a room that is open to anyone with its code. */
  invite: string | null;
  /** Nobody is covered, and the host's role does not pass, unless the host asks. */
  unhurried: boolean;
  game: string;
  options: unknown;
  status: 'lobby' | 'playing' | 'finished';
  seats: Occupant[];
  /** How many without a seat are connected. */
  spectators: number;
  /** Members without a seat. */
  guests: Person[];
  /** The guests who lost their seats to a smaller game, and will have the next that are free. */
  waiting: string[];
  /** Those who were removed, and stay out. */
  barred: { member: string; name: string }[];
  /** Somebody says that they are this member, and asks the host for the seat. */
  requests: { id: string; member: string }[];
  /** At a tournament's table this is no member's id. */
  host: string;
  /** Whose role the host's is. It differs from `host` while someone stands in. */
  owner: string;
  /** The host has been nudged between matches, and has done nothing since. */
  hostNudged: boolean;
  locked: boolean;
  paused: boolean;
  turnSeconds: number | null;
  /** Only in an unhurried room whose turn clock runs. */
  longClock?: true;
  match: MatchInfo | null;
  history: PastMatch[];
  /** The number of the first match of each season after the first. Absent until the host begins one. */
  seasons?: number[];
  /** The hash of the server's secret for the next match, and who has added random bytes to it. */
  luck: { commitment: string; contributors: string[] };
  tournament: TableInfo | null;
  /** Only while the store is refusing the room's commands: why. */
  trouble?: Problem;
}

/** Enough of a room for a list of them. */
export interface RoomSummary extends Pick<Room, 'name' | 'game' | 'status' | 'paused'> {
  players: string[];
  /** The members whom the match is waiting for. */
  awaited: string[];
}

export interface Countdown {
  remainingMs: number;
  paused: boolean;
  totalMs: number;
  /** The game's own timer, or the room's turn clock. */
  kind: 'game' | 'turn';
  /** In an unhurried room or a newcomer's match: the people for whom the game's timer stands still, until one of them starts it. */
  waitsFor?: string[];
  /** How long that timer is, if the room has a long turn clock. The other fields are then the turn clock's. */
  gameMs?: number;
}

export interface ChatLine {
  name: string;
  text: string;
  member: string;
  /** When it was written, in milliseconds since 1970. */
  at: number;
  /** The key of a stock phrase, if the text is one. */
  phrase?: string;
  /** A tournament's organiser wrote it. */
  organiser?: true;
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
  | 'moved-device'
  | 'nudged'
  | 'standing-in'
  | 'benched'
  | 'seat-requested'
  | 'seat-granted'
  | 'readmitted'
  | 'private'
  | 'public'
  | 'invite-renewed'
  | 'unhurried'
  | 'usual-pace'
  | 'here'
  | 'clock-started'
  | 'game-changed'
  | 'options-changed'
  | 'turn-clock-on'
  | 'turn-clock-off'
  | 'season-begun'
  | 'renamed'
  | 'spoiled';

/** Something that happened in the room, rather than in the game. */
export interface Notice {
  type: 'notice';
  kind: NoticeKind;
  /** Of the member, or the game, that it is about. */
  name?: string;
  /** What a member who is renamed was called before. */
  former?: string;
  /** Who was nudged. */
  member?: string;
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
