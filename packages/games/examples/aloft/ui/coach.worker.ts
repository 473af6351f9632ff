import { expose } from '@tableside/kit/worker';
import { sums } from '../bots/coach.ts';

expose(sums);
