import type { Countdown, Level, MatchInfo, PastMatch } from '@tableside/protocol';
import { findGame, type Game, type Match, type Viewer } from '@tableside/rules';
import type { Stage } from '../store/store.ts';
import { DamagedLog } from './entries.ts';

export interface Member {
  id: string;
  name: string;
  /** Null for a bot. */
  tokenHash: string | null;
  /** Null for a person. */
  level: Level | null;
  muted: boolean;
  covered: boolean;
  /** The one-time pass that moves this member to another device. */
  pass: { hash: string; expires: number; own: boolean } | null;
}

/** A match, with what its record needs. It stays on the server. */
export interface Filed extends MatchInfo {
  options: unknown;
  startedAt: number;
  secret: string;
  entropy: string[];
  /** The position of the entry that started it. */
  from: number;
}

export interface Archived extends Filed, PastMatch {
  /** The position after its last entry. */
  to: number;
}

/** All of a room that an ordinary move leaves alone. It is plain data, so it can be checkpointed. */
export interface Table {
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
  next: { secret: string; commitment: string; entropy: { member: string; bytes: string }[] };
  current: Filed | null;
  history: Archived[];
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
  table: Table;
  match: Match | null;
  phase: number;
  timer: Timer | null;
}

export const isPlaying = (state: RoomState): state is RoomState & { match: Match } =>
  state.match !== null && !state.match.status.over;

export const findMember = ({ members }: Table, id: string | null): Member | undefined =>
  members.find((member) => member.id === id);

export function memberOf(table: Table, id: string): Member {
  const member = findMember(table, id);
  if (!member) throw new Error('No such member');
  return member;
}

export const isBot = (member: Member): boolean => member.level !== null;

export function gameOf(catalogue: readonly Game[], id: string, version?: number): Game {
  const game = findGame(catalogue, id, version);
  if (!game) throw new DamagedLog(`This room needs rules for "${id}" that this server lacks. Upgrade it.`);
  return game;
}

/** Whose view a member is sent: that of their seat in the match on the table. */
export function viewerOf({ current }: Table, member: string | null): Viewer {
  const seat = current?.players.findIndex((player) => player.member === member) ?? -1;
  return seat < 0 ? 'spectator' : seat;
}

export function stageOf({ history, current }: Table): Stage {
  if (history.some(({ result }) => result)) return 'kept';
  return current || history.length > 0 ? 'played' : 'unplayed';
}
