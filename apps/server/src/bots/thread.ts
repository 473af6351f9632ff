// What runs in each of the bots' threads.
import { bots, games } from '@tableside/games';
import { think, type Answer, type Question } from './think.ts';

export default (question: Question): Answer => think(question, games, bots);
