import { at, confidence, playBout, sum, type Bout } from '@tableside/rules';
import type { Games } from './games.ts';
import { playSeries, type SeriesFlags } from './series.ts';

function rate(wins: number, trials: number): string {
  const percent = (part: number): string => (part * 100).toFixed(1);
  const [low, high] = confidence(wins, trials);
  return `${percent(wins / trials).padStart(5)}% (${percent(low)} to ${percent(high)})`.padEnd(24);
}

function report(names: string[], bouts: Bout[]): string[] {
  const series = bouts.flatMap(({ gamesWon }) => (gamesWon ? [gamesWon] : []));
  const outright = bouts.filter(({ winners }) => winners.length === 1);
  const width = Math.max(8, ...names.map(({ length }) => length)) + 2;
  const rows = names.map((name, contestant) => {
    const matches = rate(outright.filter(({ winners }) => winners[0] === contestant).length, bouts.length);
    const single =
      series.length > 0 ? rate(sum(series.map((won) => at(won, contestant))), sum(series.map(sum))) : '';
    return `${name.padEnd(width)}${matches}${single}${(sum(bouts.map(({ scores }) => at(scores, contestant))) / bouts.length).toFixed(1)}`;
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

export async function simulate(games: Games, id: string, flags: SeriesFlags): Promise<string> {
  const { game, title, names, results } = await playSeries(games, id, flags, playBout);
  const caveat = games.bots[id]
    ? []
    : [`${game.name} has no bots of its own, so easy and strong play at random.`];
  return [title, ...report(names, results), ...caveat].join('\n');
}
