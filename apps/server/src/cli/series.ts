// A seeded series of matches between bots, as the command line asks for one.
import {
  at,
  contestantAt,
  Foul,
  range,
  strategiesOf,
  usualSeats,
  type Bots,
  type Contestant,
  type Game,
  type Series,
} from '@tableside/rules';
import { OperatorError } from '../platform/operator-error.ts';
import { chooseGame } from '../rooms/model/catalogue.ts';
import type { Games } from './games.ts';
import { isModule, loadBot } from './own-bot.ts';
import { progressBar } from './progress.ts';

export type SeriesFlags = Partial<Record<'matches' | 'seed' | 'bots' | 'options', string>>;

interface Played<Result> {
  game: Game;
  title: string;
  names: string[];
  results: Result[];
}

export function wholeNumber(flag: string, text: string, min: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= min) return Number(text);
  throw new OperatorError(`--${flag} must be a whole number of at least ${min}, not "${text}".`);
}

function parseOptions(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new OperatorError(`--options must be JSON, such as '{"rules":"hunt"}'.`);
  }
}

async function contestantFor(name: string, game: Game, bots: Bots | undefined): Promise<Contestant> {
  if (isModule(name)) return loadBot(name);
  const strategies = strategiesOf(game, bots);
  const strategy = strategies.get(name);
  if (strategy) return strategy;
  const known = [...strategies.keys()].join(', ');
  throw new OperatorError(
    `There is no bot "${name}". ${game.name} has ${known}. For your own, give its file.`,
  );
}

/** Who did what wrong, where in their code if they threw, and what they were looking at. */
function describeFoul({ seats, match, message, cause }: Foul, names: string[], number: number): string {
  const seat = at(seats, 0);
  const name = at(names, contestantAt(seat, number, names.length));
  const frames =
    cause instanceof Error ? cause.stack?.split('\n').filter((line) => /^\s+at /.test(line)) : [];
  return [
    `${name} (seat ${seat}), in match ${number + 1}, at move ${match.steps + 1}, ${message}`,
    ...(frames ?? []).slice(0, 1),
    `Its view was ${JSON.stringify(match.game.view(match.state, seat))}`,
  ].join('\n');
}

export async function playSeries<Result>(
  { catalogue, bots }: Games,
  id: string,
  flags: SeriesFlags,
  play: (series: Series, number: number) => Result,
): Promise<Played<Result>> {
  const choice = chooseGame(catalogue, id, parseOptions(flags.options ?? '{}'));
  if (!choice.ok) throw new OperatorError(choice.error.message);
  const game = choice.value.rules;
  const matches = wholeNumber('matches', flags.matches ?? '1000', 1);
  const seed = wholeNumber('seed', flags.seed ?? '1', 0);
  const names =
    flags.bots?.split(',').map((name) => name.trim()) ??
    range(usualSeats(game)).map((seat) => (seat === 0 ? 'strong' : 'random'));
  const { min, max } = game.seats;
  if (names.length < min || names.length > max) {
    throw new OperatorError(
      `${game.name} needs ${min === max ? min : `${min} to ${max}`} bots, and --bots names ${names.length}.`,
    );
  }
  const contestants = await Promise.all(names.map((name) => contestantFor(name, game, bots[id])));
  const series = { game, bots: bots[id], options: choice.value.options, contestants, seed };
  const showProgress = progressBar();
  const results = range(matches).map((number) => {
    try {
      const result = play(series, number);
      showProgress(number + 1, matches);
      return result;
    } catch (error) {
      throw error instanceof Foul ? new OperatorError(describeFoul(error, names, number)) : error;
    }
  });
  const title = `${game.name} ${JSON.stringify(choice.value.options)}: ${matches} matches, seats rotated, seed ${seed}`;
  return { game, title, names, results };
}
