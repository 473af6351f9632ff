// A room as a tournament's table: what it does to follow its directive, and what the tournament is told of it.
import { diff, ok, type TableResult, type TableWait } from '@tableside/protocol';
import { at, movesOf, sum } from '@tableside/rules';
import { pausing, start } from './decide-match.ts';
import { newBot } from './decide-seats.ts';
import { NOTHING_TO_DO, type Decision, type Facts } from './decision.ts';
import type { Directive, RoomEvent } from './events.ts';
import { findMember, isBot, isPlaying, playingPeople, type RoomState } from './state.ts';
import { awaitedPeople } from './timer.ts';

const SLOW_MS = 20_000;

function stepForSeat(
  facts: Facts,
  seat: number,
  person: Directive['players'][number],
): RoomEvent | undefined {
  const { room, parts } = facts.state;
  const holders = at(parts, seat).flatMap(({ member }) => findMember(room, member) ?? []);
  const leaver = holders.find((holder) => !isBot(holder) && holder.id !== person?.id)?.id;
  // One who has given up their seat is removed too, so that being let in again gives it back.
  if (leaver)
    return {
      type: 'removed',
      member: leaver,
      standIn: room.seats.includes(leaver) ? newBot(facts, 'strong') : undefined,
    };
  if (!person) return undefined;
  const member = findMember(room, person.id);
  if (!member || !holders.includes(member)) return { type: 'took-over', seat, person };
  if (member.name !== person.name) return { type: 'renamed', member: member.id, name: person.name };
  if (member.tokenHash !== person.tokenHash)
    return { type: 'pass-claimed', member: member.id, tokenHash: person.tokenHash };
  return undefined;
}

function stepInMatch(
  facts: Facts,
  { status, paused, turnSeconds, players }: Directive,
): RoomEvent | undefined {
  const { room } = facts.state;
  if (status === 'void') return { type: 'abandoned' };
  if (paused !== room.paused) return paused ? pausing(facts) : { type: 'resumed' };
  if (turnSeconds !== room.turnSeconds) return { type: 'set', settings: { turnSeconds } };
  const members = playingPeople(room).map(({ id }) => id);
  if (status === 'finishing' && members.length > 0) return { type: 'covered', members };
  return players.map((person, seat) => stepForSeat(facts, seat, person)).find(Boolean);
}

/**
 * The next step towards what the tournament wants, or nothing once the table is there. The table follows the newest
 * directive that it has stored, so a server that is behind cannot undo another's work. Its match does not start while
 * one of the `contributors` has a seat there and has yet to add to the luck.
 */
export function follow(facts: Facts, directive: Directive, contributors: ReadonlySet<string>): Decision {
  const { state } = facts;
  const stored = state.room.tournament?.directive;
  if (!stored) return NOTHING_TO_DO;
  const differs = diff(stored, { ...directive, version: stored.version }) !== undefined;
  if (differs && directive.version > stored.version) return ok({ type: 'directed', directive });
  if (state.room.history.length > 0) return NOTHING_TO_DO;
  if (isPlaying(state)) return ok(stepInMatch(facts, stored) ?? null);
  const waits = stored.status === 'playing' && yetToContribute(state).some((id) => contributors.has(id));
  return waits ? NOTHING_TO_DO : start(facts);
}

const yetToContribute = ({ room }: RoomState): string[] =>
  room.seats.filter((id) => room.next.entropy.every(({ member }) => member !== id));

/** Those who have made at least half of a seat's moves themselves. Before its first move, being there is enough. */
function countedOf({ parts }: RoomState, present: ReadonlySet<string>): string[] {
  return parts.flatMap((seat) =>
    [...new Set(seat.map(({ member }) => member))].filter((id) => {
      const own = sum(seat.map(({ member, moves }) => (member === id ? moves : 0)));
      return own * 2 >= movesOf(seat) && (own > 0 || present.has(id));
    }),
  );
}

export interface TableReport {
  /** Absent while the match goes on, and null if it was abandoned. */
  result?: TableResult | null;
  counted: string[];
  /** The players who are connected. */
  present: string[];
  wait: TableWait;
  /** When the table will count as slow, if nobody has moved by then. */
  slowAt: number;
  /** Only until the match starts: the hash of its secret, and who may still add to its luck. */
  luck?: { commitment: string; wanted: string[] };
}

export function reportOf({ state, presence, now }: Facts): TableReport {
  const { room, waitingSince } = state;
  const counted = countedOf(state, presence.members);
  const uncounted = playingPeople(room).flatMap(({ id }) =>
    counted.includes(id) || movesOf(state.parts[room.seats.indexOf(id)] ?? []) === 0 ? [] : id,
  );
  const slowAt = waitingSince + SLOW_MS;
  const wait = {
    room: room.code,
    awaited: room.paused ? [] : awaitedPeople(state),
    away: playingPeople(room).flatMap(({ id }) => (presence.members.has(id) ? [] : [id])),
    slow: now >= slowAt,
    ...(uncounted.length > 0 && { uncounted }),
  };
  const [ended] = room.history;
  const present = room.seats.filter((id) => presence.members.has(id));
  const luck = state.match ? undefined : { commitment: room.next.commitment, wanted: yetToContribute(state) };
  if (!ended) return { counted, present, wait, slowAt, luck };
  const { result, places = [] } = ended;
  return { result: result && { places, scores: result.scores, counted }, counted, present, wait, slowAt };
}
