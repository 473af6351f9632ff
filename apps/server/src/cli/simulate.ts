import {
  bots,
  confidence,
  entrantAt,
  playBout,
  strategiesOf,
  usualSeats,
  type Bout,
  type Entrant,
} from '@tableside/bots';
import { at, Foul, games, range, sum, type Game } from '@tableside/rules';
import { OperatorError } from '../operator-error.ts';
import { chooseGame, gameOf } from '../rooms/model/catalogue.ts';
import { isModule, loadBot } from './own-bot.ts';

export type SimulateFlags = Partial<Record<'matches' | 'seed' | 'bots' | 'options', string>>;

const BAR_WIDTH = 30;

function wholeNumber(flag: string, text: string, min: number): number {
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

function showProgress(done: number, total: number): void {
  const filled = Math.floor((done / total) * BAR_WIDTH);
  const bar = `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done}/${total}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? '\n' : ''}`);
  else if (done % Math.ceil(total / 5) === 0) process.stderr.write(`${bar}\n`);
}

function rate(wins: number, trials: number): string {
  const percent = (part: number): string => (part * 100).toFixed(1);
  const [low, high] = confidence(wins, trials);
  return `${percent(wins / trials).padStart(5)}% (${percent(low)} to ${percent(high)})`.padEnd(24);
}

function report(names: string[], bouts: Bout[]): string[] {
  const series = bouts.flatMap(({ gamesWon }) => (gamesWon ? [gamesWon] : []));
  const outright = bouts.filter(({ winners }) => winners.length === 1);
  const width = Math.max(8, ...names.map(({ length }) => length)) + 2;
  const rows = names.map((name, entrant) => {
    const matches = rate(outright.filter(({ winners }) => winners[0] === entrant).length, bouts.length);
    const single =
      series.length > 0 ? rate(sum(series.map((won) => at(won, entrant))), sum(series.map(sum))) : '';
    return `${name.padEnd(width)}${matches}${single}${(sum(bouts.map(({ scores }) => at(scores, entrant))) / bouts.length).toFixed(1)}`;
  });
  const heading = `${'Bot'.padEnd(width)}${'Matches won (95% CI)'.padEnd(24)}${series.length > 0 ? 'Games won (95% CI)'.padEnd(24) : ''}Mean score`;
  return [
    heading,
    ...rows,
    `Drawn or without a winner: ${bouts.length - outright.length}`,
    ...ratesOf(at(names, 0), bouts),
  ];
}

function ratesOf(name: string, bouts: Bout[]): string[] {
  return Object.keys(at(bouts, 0).rates).map((label) => {
    const total = (part: 0 | 1): number => sum(bouts.map(({ rates }) => rates[label]?.[part] ?? 0));
    return `${name}: ${label}: ${total(0)} of ${total(1)}`;
  });
}

async function entrantFor(name: string, game: Game): Promise<Entrant> {
  if (isModule(name)) return loadBot(name);
  const strategies = strategiesOf(game);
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
  const name = at(names, entrantAt(seat, number, names.length));
  const frames =
    cause instanceof Error ? cause.stack?.split('\n').filter((line) => /^\s+at /.test(line)) : [];
  return [
    `${name} (seat ${seat}), in match ${number + 1}, at move ${match.steps + 1}, ${message}`,
    ...(frames ?? []).slice(0, 1),
    `Its view was ${JSON.stringify(match.game.view(match.state, seat))}`,
  ].join('\n');
}

export async function simulate(id: string, flags: SimulateFlags): Promise<string> {
  const choice = chooseGame(games, id, parseOptions(flags.options ?? '{}'));
  if (!choice.ok) throw new OperatorError(choice.error.message);
  const game = gameOf(games, id);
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
  const entrants = await Promise.all(names.map((name) => entrantFor(name, game)));
  const bouts = range(matches).map((number) => {
    try {
      const bout = playBout(game, choice.value.options, entrants, seed, number);
      showProgress(number + 1, matches);
      return bout;
    } catch (error) {
      throw error instanceof Foul ? new OperatorError(describeFoul(error, names, number)) : error;
    }
  });
  const title = `${game.name} ${JSON.stringify(choice.value.options)}: ${matches} matches, seats rotated, seed ${seed}`;
  const caveat = bots[id] ? [] : [`${game.name} has no bots of its own, so easy and strong play at random.`];
  return [title, ...report(names, bouts), ...caveat].join('\n');
}
