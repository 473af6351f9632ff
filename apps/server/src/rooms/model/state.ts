import type { Countdown, Level, MatchInfo, PastMatch } from '@tableside/protocol';
import type { Match, Seat, Viewer } from '@tableside/rules';

export interface Member {
  id: string;
  name: string;
  /** Null for a bot. */
  tokenHash: string | null;
  /** Null for a person. */
  level: Level | null;
  /** Somebody's own program, which has said that it is a bot. It is shown as one, and otherwise treated as a person. */
  program?: boolean;
  muted: boolean;
  covered: boolean;
  /** The one-time pass that moves this member to another device. */
  pass: { hash: string; expires: number; own: boolean } | null;
}

/** A match, with what its record needs. It stays on the server. */
export interface StartedMatch extends MatchInfo {
  options: unknown;
  startedAt: number;
  secret: string;
  entropy: string[];
  /** The position of the entry that started it. */
  from: number;
}

export interface EndedMatch extends StartedMatch, PastMatch {
  /** The position after its last entry. */
  to: number;
}

/** All of a room that an ordinary move leaves alone. It is plain data, so it can be checkpointed. */
export interface RoomData {
  code: string;
  game: string;
  options: unknown;
  turnSeconds: number | null;
  members: Member[];
  /** Member ids. */
  seats: string[];
  host: string;
  locked: boolean;
  paused: boolean;
  /** Keeps tokens that are derived from a key unguessable. */
  salt: string;
  /** The luck of the next match: the server's secret, its hash, and the bytes that players have added. */
  next: { secret: string; commitment: string; entropy: { member: string; bytes: string }[] };
  current: StartedMatch | null;
  history: EndedMatch[];
}

export interface Timer {
  kind: Countdown['kind'];
  /** The game's timer id, or the phase that the turn clock is timing. */
  id: number;
  totalMs: number;
  /** What was left at the time `since`. While the room is paused, no time passes. */
  leftMs: number;
  since: number;
}

export interface RoomState {
  room: RoomData;
  match: Match | null;
  phase: number;
  timer: Timer | null;
}

export const isPlaying = (state: RoomState): state is RoomState & { match: Match } =>
  state.match !== null && !state.match.status.over;

export const findMember = ({ members }: RoomData, id: string | undefined): Member | undefined =>
  members.find((member) => member.id === id);

export function memberOf(room: RoomData, id: string): Member {
  const member = findMember(room, id);
  if (!member) throw new Error('No such member');
  return member;
}

/** Whether the server plays for this member. */
export const isBot = (member: Member): boolean => member.level !== null;
export const isShownAsBot = (member: Member): boolean => isBot(member) || member.program === true;

export const holderOf = ({ members }: RoomData, tokenHash: string): Member | undefined =>
  members.find((member) => member.tokenHash === tokenHash);

export function seatOf({ seats }: RoomData, member: string | undefined): Seat | null {
  const seat = seats.findIndex((id) => id === member);
  return seat < 0 ? null : seat;
}

/** Whose view a member is sent: that of their seat in the match on the table. */
export function viewerOf({ current }: RoomData, member: string | undefined): Viewer {
  const seat = current?.players.findIndex((player) => player.member === member) ?? -1;
  return seat < 0 ? 'spectator' : seat;
}

/** Whether a match is being played and is not paused. */
export const isRunning = (state: RoomState): state is RoomState & { match: Match } =>
  isPlaying(state) && !state.room.paused;
