import type { Bot } from '../bots/bot.ts';
import { Foul, playOut, type Step } from '../bots/play-out.ts';
import type { Game, Input } from '../game.ts';
import { range } from '../lists.ts';
import { hashOf, seedOf } from '../luck.ts';
import { advance, startMatch, type Match } from '../match.ts';
import { quickRandom } from '../random.ts';
import { writeRecord, type MatchRecord } from '../records/record.ts';
import { attempt, Flaw, type Place } from './flaw.ts';

const MOST_MOVES = 20_000;

export interface PlacedStep extends Step {
  place: Required<Place>;
}

export interface SeededMatch {
  seed: number;
  start: Match;
  steps: PlacedStep[];
  record: MatchRecord;
}

/** It keeps no state but the latest, since a match that never ends could fill the memory with them. */
function playThrough(start: Match, seed: number, players: Bot[]): { inputs: Input[]; end: Match } {
  const random = quickRandom(seed);
  // Falling silent now and then lets timers run out.
  let silent = false;
  const fitful = players.map(
    (play): Bot =>
      (...sight) =>
        silent ? undefined : play(...sight),
  );
  const steps = playOut(start, fitful, random);
  const played = { inputs: [] as Input[], end: start };
  for (;;) {
    const place = { seed, move: played.inputs.length + 1 };
    const step = attempt('The rules threw an error', place, () => nextStep(steps, place));
    if (!step) return played;
    played.end = step.match;
    const { status } = step.match;
    silent = !status.over && status.timer !== undefined && random.chance(0.04);
    if (played.inputs.push(step.input) > MOST_MOVES)
      throw new Flaw(`The match never ends: it is not over after ${MOST_MOVES} moves.`, { seed });
  }
}

function nextStep(steps: Generator<Step>, place: Place): Step | undefined {
  try {
    const next = steps.next();
    return next.done ? undefined : next.value;
  } catch (error) {
    if (!(error instanceof Foul)) throw error;
    const who = error.seats.length > 0 ? `the player in seat ${error.seats.join(' or ')}` : 'everyone';
    throw new Flaw(`The match cannot go on, so it never ends: ${who} ${error.message}`, place, {
      cause: error.cause,
    });
  }
}

/** A whole seeded match, and its record. Unless there are `players`, every move is the game's `randomMove`. */
export function randomMatch(
  game: Game,
  seats: number,
  chosen: object,
  seed: number,
  players = range(seats).map((): Bot => (view, seat, random) => game.randomMove(view, seat, random)),
): SeededMatch {
  const secret = hashOf(`secret ${seed}`);
  const luck = { commitment: hashOf(secret), secret, entropy: ['00ff'], seed: seedOf(secret, ['00ff']) };
  const options = attempt('The options are refused', { seed }, () => game.options.parse(chosen));
  const setUp = (): Match =>
    attempt('The rules threw an error', { seed, move: 0 }, () => startMatch(game, seats, options, luck.seed));
  const { inputs, end } = playThrough(setUp(), seed, players);
  const start = setUp();
  let match = start;
  const steps = inputs.map((input, index) => {
    const place = { seed, move: index + 1 };
    const next = attempt('Played a second time, the same move threw an error', place, () =>
      advance(match, input),
    );
    const step = { before: match, input, ...next, place };
    match = next.match;
    return step;
  });
  const header = {
    game: game.id,
    rulesVersion: game.version,
    options,
    players: range(seats).map((seat) => ({ name: `Zoë ${seat + 1}`, bot: false })),
    startedAt: '2026-01-01T00:00:00.000Z',
    luck,
  };
  const scores = attempt('The rules threw an error', { seed }, () => game.scores(end.state));
  const result = { winners: end.status.over ? end.status.winners : [], scores };
  return { seed, start, steps, record: writeRecord(header, inputs, result) };
}
