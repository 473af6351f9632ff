import { translator } from '@tableside/kit';
import { about } from '../rules/index.ts';
import { board } from '../words/en.json';

export const t = translator(about, 'board', board);
