// The room as its viewers may see it, built field by field.
import type { Countdown, MatchInfo, Person, Room } from '@tableside/protocol';
import { countSpectators, isOccupied, type Presence } from './presence.ts';
import { isBot, isShownAsBot, memberOf, type Member, type RoomState } from './state.ts';
import { timeLeft } from './timer.ts';

const infoOf = ({ number, game, rulesVersion, players, commitment }: MatchInfo): MatchInfo => ({
  number,
  game,
  rulesVersion,
  players,
  commitment,
});

export function roomOf({ room, match }: RoomState, presence: Presence): Room {
  const personOf = (member: Member): Person => ({
    member: member.id,
    name: member.name,
    connected: isBot(member) || presence.members.has(member.id),
    muted: member.muted,
  });
  const guests = room.members.filter(({ id }) => !room.seats.includes(id)).map(personOf);
  const contributors = room.next.entropy.map(({ member }) => member).filter((id) => room.seats.includes(id));
  return {
    code: room.code,
    game: room.game,
    options: room.options,
    status: match ? (match.status.over ? 'finished' : 'playing') : 'lobby',
    seats: room.seats.map((id) => {
      const member = memberOf(room, id);
      return { ...personOf(member), bot: isShownAsBot(member), level: member.level, covered: member.covered };
    }),
    spectators: countSpectators(presence, room.seats),
    guests,
    host: room.host,
    locked: room.locked,
    paused: room.paused,
    turnSeconds: room.turnSeconds,
    match: room.current && infoOf(room.current),
    history: room.history.map((past) => ({ ...infoOf(past), result: past.result })),
    luck: { commitment: room.next.commitment, contributors },
  };
}

export function countdownOf(state: RoomState, presence: Presence, now: number): Countdown | null {
  if (!state.timer) return null;
  const { kind, totalMs } = state.timer;
  const { paused } = state.room;
  // In an empty room the timer waits to start afresh.
  if (!isOccupied(presence) && !paused) return { remainingMs: totalMs, paused: true, totalMs, kind };
  return { remainingMs: timeLeft(state, now), paused, totalMs, kind };
}

export const winnersOf = ({ match }: RoomState): number[] | null =>
  match?.status.over ? match.status.winners : null;
