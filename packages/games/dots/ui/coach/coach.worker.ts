import { expose } from '@tableside/kit/worker';
import * as hunt from '../../bots/hunt/coach.ts';
import * as warm from '../../bots/warm/coach.ts';

const sums = {
  readHunt: hunt.read,
  reviewHunt: hunt.review,
  bestAtHunt: hunt.bestOption,
  readWarm: warm.read,
  reviewWarm: warm.review,
  optionsAtWarm: warm.optionsOf,
};

export type Sums = typeof sums;

expose(sums);
