import { expose } from '@tableside/kit/worker';
import { optionsOf } from '../bots/coach/options.ts';
import { isTooEarly, read } from '../bots/coach/reading.ts';
import { review } from '../bots/coach/review.ts';

const sums = { isTooEarly, optionsOf, read, review };

export type Sums = typeof sums;

expose(sums);
