import { read, review } from '@tableside/bots/coach/deep-sea';
import { expose } from 'comlink';

expose({ read, review });
