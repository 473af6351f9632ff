import type { Badge, Countdown, Level, MatchInfo, MemberPart, PastMatch } from '@tableside/protocol';
import type { Match, Seat, Viewer } from '@tableside/rules';
import { holderAmong } from '../../identity/holders.ts';
import type { Pass } from '../../identity/passes.ts';
import type { PendingRequest } from '../../identity/requests.ts';
import type { Directive, TableOf } from './events.ts';

export interface Member {
  id: string;
  name: string;
  /** Null for a bot. */
  tokenHash: string | null;
  /** Null for a person. */
  level: Level | null;
  /** Somebody's own program, which has said that it is a bot. It is shown as one, and otherwise treated as a person. */
  program?: boolean;
  /** They joined a tournament's table as its organiser. */
  organiser?: true;
  badge?: Badge;
  muted: boolean;
  covered: boolean;
  nudgedAt?: number;
  /** The last few times that somebody asked for their seat. */
  requestedAt?: number[];
  /** The one-time pass that moves this member to another device. */
  pass: (Pass & { own: boolean }) | null;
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
  name: string | null;
  /** Null unless the room is private. */
  invite: { secret: string; hash: string } | null;
  unhurried: boolean;
  game: string;
  options: unknown;
  turnSeconds: number | null;
  /** The room is unhurried, and its turn clock runs all the same. */
  hasLongClock?: boolean;
  members: Member[];
  /** Member ids. */
  seats: string[];
  /** Those who lost their seats to a smaller game, in order, and how many the game seats. */
  bench: { members: string[]; seats: number };
  /** Those who were removed, by the token that their browser still holds. */
  barred: { member: string; name: string; tokenHash: string }[];
  /** Each token becomes that member's, if the host agrees. */
  requests: PendingRequest[];
  /** Who has the host's powers now. */
  host: string;
  /** Who has them whenever they are there. */
  owner: string;
  /** The owner was stood in for with their page open, so it takes an act of theirs to show that they are there. */
  ownerIdle: boolean;
  /** When the host was nudged between matches, if they have done nothing since. */
  hostNudgedAt: number | null;
  locked: boolean;
  paused: boolean;
  /** Keeps tokens that are derived from a key unguessable. */
  salt: string;
  /** The luck of the next match: the server's secret, its hash, and the bytes that players have added. */
  next: { secret: string; commitment: string; entropy: { member: string; bytes: string }[] };
  current: StartedMatch | null;
  history: EndedMatch[];
  /** The number of the first match of each season after the first. */
  seasons?: number[];
  /** Only for a tournament's table, which has no host. */
  tournament?: TableOf;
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

export interface LongClock extends Pick<Timer, 'totalMs' | 'leftMs' | 'since'> {
  phase: number;
  /** Whom it is timing. */
  members: string[];
  /** The time `since`, in milliseconds since 1970. */
  date: number;
  paused: boolean;
  reminded: boolean;
}

export interface RoomState {
  room: RoomData;
  match: Match | null;
  phase: number;
  /** When the present wait began: for this phase's answer, or for the pause to end. */
  waitingSince: number;
  timer: Timer | null;
  longClock: LongClock | null;
  /** The people whom the game has waited on against its own timer, in this phase. */
  parties: string[];
  /** Who made the latest move, if it left the question standing. */
  lastMover?: string;
  /** The match is one newcomer's against bots, so that timer waits as in an unhurried room. */
  forNewcomer?: true;
  /** Someone has started that timer, which would otherwise wait for them. */
  clockStarted: boolean;
  /** The turn clock as it stood when a bot took over, for the player to come back to. */
  stoppedTimer: Timer | null;
  /** Who has played each seat of the match so far. */
  parts: MemberPart[][];
}

/** Nobody stands in for the owner of an unhurried room. A stand-in who made it unhurried has no such claim. */
export const waitsForHost = ({ unhurried, host, owner }: RoomData): boolean => unhurried && host === owner;

/** A room with no match on its table. */
export const inLobby = (room: RoomData, phase: number): RoomState => ({
  room: { ...room, current: null },
  match: null,
  phase,
  waitingSince: 0,
  timer: null,
  longClock: null,
  parties: [],
  clockStarted: false,
  stoppedTimer: null,
  parts: [],
});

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

/** Those in a seat who make their own moves. */
export const playingPeople = (room: RoomData): Member[] =>
  room.seats.map((id) => memberOf(room, id)).filter((member) => !isBot(member) && !member.covered);

export const isFinishing = ({ tournament }: RoomData): boolean =>
  tournament?.directive.status === 'finishing';

export const conductOf = ({ tournament }: RoomData): Directive['conduct'] => tournament?.directive.conduct;

/** A tournament's table that is all bots plays on though nobody is there, since the round waits for it. */
export const runsUnattended = (room: RoomData): boolean =>
  room.tournament !== undefined && playingPeople(room).length === 0;

export const holderOf = ({ members }: RoomData, tokenHash: string): Member | undefined =>
  holderAmong(members, tokenHash);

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
