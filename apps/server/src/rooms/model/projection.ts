// The room as its viewers may see it, built field by field.
import type {
  Countdown,
  MatchInfo,
  PastMatch,
  Person,
  Room,
  RoomSummary,
  TableInfo,
} from '@tableside/protocol';
import { requestIdOf } from '../../identity/requests.ts';
import { longTimeLeft } from './long-clock.ts';
import { countSpectators, type Presence } from './presence.ts';
import {
  isBot,
  isFinishing,
  isShownAsBot,
  memberOf,
  conductOf,
  type EndedMatch,
  type Member,
  type RoomData,
  type RoomState,
} from './state.ts';
import { awaitedPeople, isHeld, timeLeft, timerWaitsFor } from './timer.ts';

const infoOf = ({ number, game, rulesVersion, edition, players, commitment }: MatchInfo): MatchInfo => ({
  number,
  game,
  rulesVersion,
  ...(edition && { edition }),
  players,
  commitment,
});

function pastOf(ended: EndedMatch): PastMatch {
  const { result, startedAt, places, parts } = ended;
  return { ...infoOf(ended), result, startedAt, ...(places && { places }), ...(parts && { parts }) };
}

/** Everyone goes by the name that they have now. Only the match's record, which is sealed, keeps the one that they had. */
function historyOf(room: RoomData): PastMatch[] {
  if (room.history.length === 0) return [];
  const names = new Map((conductOf(room)?.entrants ?? room.members).map(({ id, name }) => [id, name]));
  const named = <Player extends { member: string; name: string }>(player: Player): Player => ({
    ...player,
    name: names.get(player.member) ?? player.name,
  });
  return room.history.map((ended) =>
    pastOf({
      ...ended,
      players: ended.players.map(named),
      parts: ended.parts?.map((seat) => seat.map(named)),
    }),
  );
}

function statusOf({ match }: RoomState): Room['status'] {
  if (!match) return 'lobby';
  return match.status.over ? 'finished' : 'playing';
}

function tableInfoOf(room: RoomData): TableInfo | null {
  if (!room.tournament) return null;
  const { code, name, round, table } = room.tournament;
  const { chat = 'open', visitors = true } = conductOf(room) ?? {};
  return { code, name, round, table, finishing: isFinishing(room), chat, visitors };
}

/** At a tournament's table, a name that a visitor chose is shown only for as long as they may speak. */
function isListed(room: RoomData, { id, muted, organiser }: Member): boolean {
  const conduct = conductOf(room);
  if (!room.tournament || organiser || conduct?.entrants.some((entrant) => entrant.id === id)) return true;
  return !muted && conduct?.visitors !== false;
}

export function summaryOf(state: RoomState): RoomSummary {
  const { name, game, paused, seats } = state.room;
  const players = seats.map((id) => memberOf(state.room, id).name);
  return { name, game, status: statusOf(state), paused, players, awaited: awaitedPeople(state) };
}

export function roomOf(state: RoomState, presence: Presence): Room {
  const { room } = state;
  const personOf = (member: Member): Person => ({
    member: member.id,
    name: member.name,
    connected: isBot(member) || presence.members.has(member.id),
    muted: member.muted,
    ...(member.badge && { badge: member.badge }),
    ...(member.organiser && { organiser: true }),
  });
  const guests = room.members
    .filter((member) => !room.seats.includes(member.id) && isListed(room, member))
    .map(personOf);
  const contributors = room.next.entropy.map(({ member }) => member).filter((id) => room.seats.includes(id));
  return {
    code: room.code,
    name: room.name,
    invite: room.invite?.secret ?? null,
    unhurried: room.unhurried,
    game: room.game,
    options: room.options,
    status: statusOf(state),
    seats: room.seats.map((id) => {
      const member = memberOf(room, id);
      return { ...personOf(member), bot: isShownAsBot(member), level: member.level, covered: member.covered };
    }),
    spectators: countSpectators(presence, room.seats),
    guests,
    waiting: room.bench.members,
    barred: room.barred.map(({ member, name }) => ({ member, name })),
    requests: room.requests.map((request) => ({ id: requestIdOf(request), member: request.member })),
    host: room.host,
    owner: room.owner,
    hostNudged: room.hostNudgedAt !== null,
    locked: room.locked,
    paused: room.paused,
    turnSeconds: room.turnSeconds,
    ...(room.hasLongClock && { longClock: true }),
    match: room.current && infoOf(room.current),
    history: historyOf(room),
    ...(room.seasons && { seasons: room.seasons }),
    luck: { commitment: room.next.commitment, contributors },
    tournament: tableInfoOf(room),
    ...(presence.trouble && { trouble: presence.trouble }),
  };
}

export function countdownOf(state: RoomState, presence: Presence, now: number): Countdown | null {
  const timer = timerOf(state, presence, now);
  const { longClock } = state;
  // Once the game's own timer has been started, that is the one to watch.
  if (!longClock || (timer && !timer.waitsFor)) return timer;
  const { totalMs, paused } = longClock;
  const waiting = timer && { waitsFor: timer.waitsFor, gameMs: timer.totalMs };
  return { remainingMs: longTimeLeft(longClock, now), paused, totalMs, kind: 'turn', ...waiting };
}

function timerOf(state: RoomState, presence: Presence, now: number): Countdown | null {
  if (!state.timer) return null;
  const { kind, totalMs } = state.timer;
  const { paused } = state.room;
  const waitsFor = timerWaitsFor(state);
  if (waitsFor.length > 0) return { remainingMs: totalMs, paused: true, totalMs, kind, waitsFor };
  if (isHeld(state, presence) && !paused) return { remainingMs: totalMs, paused: true, totalMs, kind };
  return { remainingMs: timeLeft(state, now), paused, totalMs, kind };
}

export const winnersOf = ({ match }: RoomState): number[] | null =>
  match?.status.over ? match.status.winners : null;
