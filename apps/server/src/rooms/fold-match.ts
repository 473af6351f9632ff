// The events that start, advance and end a match.
import { advance, seedOf, startMatch, toAll, type Addressed, type Game, type Input } from '@tableside/rules';
import type { EventOf } from './entries.ts';
import { amend, commitTo, notice } from './fold-table.ts';
import { gameOf, isBot, memberOf, type Archived, type Filed, type RoomState, type Table } from './state.ts';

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
  const { table } = state;
  const { options = table.options } = event;
  const { secret, commitment } = table.next;
  const entropy = table.next.entropy.map(({ bytes }) => bytes);
  const players = table.seats.map((id) => memberOf(table, id));
  const current: Filed = {
    number: table.history.length + 1,
    game: table.game,
    players: players.map((member) => ({ member: member.id, name: member.name, bot: isBot(member) })),
    commitment,
    rulesVersion: event.rulesVersion,
    options,
    startedAt: at,
    secret,
    entropy,
    from: position,
  };
  const game = gameOf(catalogue, table.game, event.rulesVersion);
  return {
    state: {
      table: { ...table, options, current, next: commitTo(event.nextSecret) },
      match: startMatch(game, players.length, options, seedOf(secret, entropy)),
      phase: state.phase + 1,
      timer: null,
    },
    cues: [toAll(notice('started'))],
  };
}

export function archive(table: Table, result: Archived['result'], position: number): Table {
  if (!table.current) throw new Error('No match to archive');
  const history = [...table.history, { ...table.current, result, to: position + 1 }];
  return { ...amend(table, table.seats, { covered: false }), paused: false, history };
}

export function play(state: RoomState, input: Input, position: number): Played {
  const before = state.match?.status;
  if (!state.match || !before || before.over) throw new Error('No match in play');
  const { match, cues } = advance(state.match, input);
  const { status, game } = match;
  const table = status.over
    ? archive(state.table, { winners: status.winners, scores: game.scores(match.state) }, position)
    : state.table;
  const asksAnew = status.over || status.question !== before.question;
  return { state: { table, match, phase: state.phase + Number(asksAnew), timer: state.timer }, cues };
}
