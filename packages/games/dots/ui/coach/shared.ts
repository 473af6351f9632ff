import { askerOf, translator } from '@tableside/kit';
import { about, DEALT, PLAYERS } from '../../rules/index.ts';
import { coach as words } from '../../words/en.json';
import type { Sums } from './coach.worker.ts';

export const t = translator(about, 'coach', words);
export const ask = askerOf<Sums>(
  new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
);

export const MOST_LACKING = DEALT * (PLAYERS - 1);

/** Only what is sure is ten in ten, and only what cannot be is none. */
export const tenths = (chance: number): number =>
  chance === 0 || chance === 1 ? chance * 10 : Math.min(9, Math.max(1, Math.round(chance * 10)));
