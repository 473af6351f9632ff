import type { Addressed, Input, Seat } from './game.ts';
import { range } from './lists.ts';
import { advance, type Match } from './match.ts';
import type { Random } from './random.ts';

/** Chooses a move from one seat's view, or nothing if it has nothing to say. */
export type Strategy<View = unknown, Move = unknown> = (
  view: View,
  seat: Seat,
  random: Random,
) => Move | undefined;

export interface Step {
  before: Match;
  input: Input;
  match: Match;
  cues: Addressed[];
}

function nextMove({ game, state }: Match, players: readonly Strategy[], random: Random): Input | undefined {
  for (const seat of random.shuffle(range(players.length))) {
    const view = game.view(state, seat);
    const move = players[seat]?.(view, seat, random);
    if (move === undefined) continue;
    const refusal = game.refusal(view, seat, game.move.parse(move));
    if (refusal) throw new Error(`Seat ${seat} chose ${JSON.stringify(move)}: ${refusal.message}`);
    return { seat, move };
  }
  return undefined;
}

/** Plays a match to its end without a server or a clock. Against a timer, each move takes one second. */
export function* playOut(start: Match, players: readonly Strategy[], random: Random): Generator<Step> {
  let match = start;
  let timed: { id: number | undefined; since: number } = { id: undefined, since: 0 };
  while (!match.status.over) {
    const { timer } = match.status;
    if (timer?.id !== timed.id) timed = { id: timer?.id, since: match.steps };
    const expired = timer !== undefined && match.steps - timed.since >= timer.seconds;
    const input = (expired ? undefined : nextMove(match, players, random)) ?? 'timeout';
    if (input === 'timeout' && !timer) throw new Error(`Nobody can move after step ${match.steps}`);
    const step = { before: match, input, ...advance(match, input) };
    match = step.match;
    yield step;
  }
}
