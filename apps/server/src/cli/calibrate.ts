import { calibrate as tenthsOf, forecastsOf, type Tenth } from '@tableside/rules';
import { OperatorError } from '../platform/operator-error.ts';
import type { Games } from './games.ts';
import { playSeries, type SeriesFlags } from './series.ts';

const row = (...cells: (string | number)[]): string =>
  cells.map((cell) => String(cell).padStart(12)).join('');
const percent = (part: number, digits = 1): string => (part * 100).toFixed(digits);

const rowOf = ({ from, count, said, happened }: Tenth): string =>
  row(`${percent(from, 0)} to ${percent(from + 0.1, 0)}`, count, percent(said), percent(happened));

/** Sets the chances that the coach gives beside what then happened. */
export async function calibrate(games: Games, id: string, flags: SeriesFlags): Promise<string> {
  const { bots } = games;
  const coached = Object.keys(bots).filter((game) => bots[game]?.forecasts);
  if (!coached.includes(id))
    throw new OperatorError(`The coach gives chances only in ${coached.join(' and ')}, not in "${id}".`);
  const { title, results } = await playSeries(games, id, flags, forecastsOf);
  const tables = Object.keys(results[0] ?? {}).flatMap((label) => {
    const tenths = tenthsOf(results.flatMap((forecasts) => forecasts[label] ?? []));
    if (tenths.length === 0) return ['', `${label}: none was given.`];
    return ['', label, row('Chance, %', 'Forecasts', 'Said, %', 'Happened, %'), ...tenths.map(rowOf)];
  });
  return [title, ...tables].join('\n');
}
