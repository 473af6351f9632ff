import { expose } from '@tableside/kit/worker';
import { review } from '../bots/coach.ts';
import { suggest } from '../bots/suggest.ts';

const sums = { review, suggest };

export type Sums = typeof sums;

expose(sums);
