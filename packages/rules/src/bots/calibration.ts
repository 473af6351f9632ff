import { range, sum } from '../lists.ts';

/** A chance that the coach would have given, and whether the thing then happened. */
export interface Forecast {
  chance: number;
  happened: boolean;
}

export interface Tenth {
  /** The least chance in it. */
  from: number;
  count: number;
  said: number;
  happened: number;
}

/** Sorts forecasts into 0 to 10%, 10 to 20% and so on, leaving out the tenths that have none. */
export function calibrate(forecasts: Forecast[]): Tenth[] {
  return range(10).flatMap((tenth) => {
    const within = forecasts.filter(({ chance }) => Math.min(9, Math.floor(chance * 10)) === tenth);
    const count = within.length;
    if (count === 0) return [];
    const said = sum(within.map(({ chance }) => chance)) / count;
    return {
      from: tenth / 10,
      count,
      said,
      happened: within.filter(({ happened }) => happened).length / count,
    };
  });
}
