// The events that start, advance and end a match.
import {
  advance,
  at,
  isShared,
  placesOf,
  seedOf,
  startMatch,
  toAll,
  type Addressed,
  type Game,
  type Input,
} from '@tableside/rules';
import { rulesOf } from './catalogue.ts';
import type { EventOf } from './events.ts';
import { amend, commitTo, notice } from './fold-members.ts';
import {
  isShownAsBot,
  memberOf,
  type EndedMatch,
  type RoomData,
  type RoomState,
  type StartedMatch,
} from './state.ts';

export interface Played {
  state: RoomState;
  cues: Addressed[];
}

export function start(
  state: RoomState,
  event: EventOf<'started'>,
  startedAt: number,
  position: number,
  catalogue: readonly Game[],
): Played {
  const { room } = state;
  const { options = room.options } = event;
  const { secret, commitment } = room.next;
  const entropy = room.next.entropy.map(({ bytes }) => bytes);
  const players = room.seats.map((id) => memberOf(room, id));
  const current: StartedMatch = {
    number: room.history.length + 1,
    game: room.game,
    players: players.map((member) => ({ member: member.id, name: member.name, bot: isShownAsBot(member) })),
    commitment,
    rulesVersion: event.rulesVersion,
    ...(event.edition && { edition: event.edition }),
    options,
    startedAt,
    secret,
    entropy,
    from: position,
  };
  const game = rulesOf(catalogue, current);
  return {
    state: {
      ...state,
      room: { ...room, options, current, next: commitTo(event.nextSecret) },
      match: startMatch(game, players.length, options, seedOf(secret, entropy)),
      phase: state.phase + 1,
      timer: null,
      stoppedTimer: null,
      forNewcomer: event.forNewcomer,
      parts: current.players.map((player) => [{ ...player, moves: 0, covered: 0 }]),
    },
    cues: [toAll(notice('started'))],
  };
}

/** Puts the match into the history: with its result if it is over, or else as abandoned. */
export function archive({ room, match, parts }: RoomState, position: number): RoomData {
  if (!room.current || !match) throw new Error('No match to archive');
  const { status, game, state } = match;
  const ended: EndedMatch = {
    ...room.current,
    result: status.over ? { winners: status.winners, scores: game.scores(state) } : null,
    places: status.over ? placesOf(match) : undefined,
    parts: parts.some(isShared) ? parts : undefined,
    to: position + 1,
  };
  return { ...amend(room, room.seats, { covered: false }), paused: false, history: [...room.history, ended] };
}

/** Opens a part for the member who has taken over a seat for good. */
export function withStandIn(state: RoomState, id: string): RoomState {
  const seat = state.room.seats.indexOf(id);
  const member = memberOf(state.room, id);
  const part = { member: id, name: member.name, bot: isShownAsBot(member), moves: 0, covered: 0 };
  return { ...state, parts: state.parts.with(seat, [...at(state.parts, seat), part]) };
}

function counted({ room, parts }: RoomState, seat: number): RoomState['parts'] {
  const holders = at(parts, seat);
  const part = at(holders, holders.length - 1);
  const count = memberOf(room, part.member).covered ? 'covered' : 'moves';
  return parts.with(seat, holders.with(-1, { ...part, [count]: part[count] + 1 }));
}

export function play(state: RoomState, input: Input, position: number): Played {
  const before = state.match?.status;
  if (!state.match || !before || before.over) throw new Error('No match in play');
  const { match, cues } = advance(state.match, input);
  const { status } = match;
  const asksAnew = status.over || status.question !== before.question;
  const parts = input === 'timeout' ? state.parts : counted(state, input.seat);
  const played = { ...state, match, parts, phase: state.phase + Number(asksAnew) };
  return { state: status.over ? { ...played, room: archive(played, position) } : played, cues };
}
