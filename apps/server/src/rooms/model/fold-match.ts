// The events that start, advance and end a match.
import { advance, seedOf, startMatch, toAll, type Addressed, type Game, type Input } from '@tableside/rules';
import { gameOf } from './catalogue.ts';
import type { EventOf } from './events.ts';
import { amend, commitTo, notice } from './fold-members.ts';
import {
  isShownAsBot,
  memberOf,
  type EndedMatch,
  type StartedMatch,
  type RoomState,
  type RoomData,
} from './state.ts';

export interface Played {
  state: RoomState;
  cues: Addressed[];
}

export function start(
  state: RoomState,
  event: EventOf<'started'>,
  at: number,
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
    options,
    startedAt: at,
    secret,
    entropy,
    from: position,
  };
  const game = gameOf(catalogue, room.game, event.rulesVersion);
  return {
    state: {
      room: { ...room, options, current, next: commitTo(event.nextSecret) },
      match: startMatch(game, players.length, options, seedOf(secret, entropy)),
      phase: state.phase + 1,
      timer: null,
    },
    cues: [toAll(notice('started'))],
  };
}

export function archive(room: RoomData, result: EndedMatch['result'], position: number): RoomData {
  if (!room.current) throw new Error('No match to archive');
  const history = [...room.history, { ...room.current, result, to: position + 1 }];
  return { ...amend(room, room.seats, { covered: false }), paused: false, history };
}

export function play(state: RoomState, input: Input, position: number): Played {
  const before = state.match?.status;
  if (!state.match || !before || before.over) throw new Error('No match in play');
  const { match, cues } = advance(state.match, input);
  const { status, game } = match;
  const room = status.over
    ? archive(state.room, { winners: status.winners, scores: game.scores(match.state) }, position)
    : state.room;
  const asksAnew = status.over || status.question !== before.question;
  return { state: { room, match, phase: state.phase + Number(asksAnew), timer: state.timer }, cues };
}
