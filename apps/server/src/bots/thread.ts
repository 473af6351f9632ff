// What runs in each of the bots' threads.
import { bots, think, type Answer, type Question } from '@tableside/bots';
import { games } from '@tableside/rules';

export default (question: Question): Answer => think(question, games, bots);
