import { expose } from '@tableside/kit/worker';
import { read, review } from '../bots/coach.ts';

expose({ read, review });
