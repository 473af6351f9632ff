import { read, review } from '@tableside/bots/coach/dragons-gold';
import { expose } from 'comlink';

expose({ read, review });
