import { read, review } from '@tableside/bots/coach/dots';
import { expose } from 'comlink';

expose({ read, review });
