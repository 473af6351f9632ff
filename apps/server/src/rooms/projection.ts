// The room as its viewers may see it, built field by field.
import type { Countdown, MatchInfo, Person, Room } from '@tableside/protocol';
import type { Presence } from './presence.ts';
import { isBot, memberOf, type Member, type RoomState } from './state.ts';
import { timeLeft } from './timer.ts';

const infoOf = ({ number, game, rulesVersion, players, commitment }: MatchInfo): MatchInfo => ({
  number,
  game,
  rulesVersion,
  players,
  commitment,
});

export function roomOf({ table, match }: RoomState, presence: Presence): Room {
  const personOf = (member: Member): Person => ({
    member: member.id,
    name: member.name,
    connected: isBot(member) || presence.has(member.id),
    muted: member.muted,
  });
  const guests = table.members.filter(({ id }) => !table.seats.includes(id)).map(personOf);
  return {
    code: table.code,
    game: table.game,
    options: table.options,
    status: match ? (match.status.over ? 'finished' : 'playing') : 'lobby',
    seats: table.seats.map((id) => {
      const member = memberOf(table, id);
      return { ...personOf(member), bot: isBot(member), level: member.level, covered: member.covered };
    }),
    spectators: presence.spectators(table.seats),
    guests,
    host: table.host,
    locked: table.locked,
    paused: table.paused,
    turnSeconds: table.turnSeconds,
    match: table.current && infoOf(table.current),
    history: table.history.map((past) => ({ ...infoOf(past), result: past.result })),
    luck: { commitment: table.next.commitment, contributors: table.next.entropy.map(({ member }) => member) },
  };
}

export function countdownOf(state: RoomState, presence: Presence, now: number): Countdown | null {
  if (!state.timer) return null;
  const { kind, totalMs } = state.timer;
  const { paused } = state.table;
  // In an empty room the timer waits to start afresh.
  if (!presence.occupied && !paused) return { remainingMs: totalMs, paused: true, totalMs, kind };
  return { remainingMs: timeLeft(state, now), paused, totalMs, kind };
}

export const winnersOf = ({ match }: RoomState): number[] | null =>
  match?.status.over ? match.status.winners : null;
