import { translator } from '@tableside/kit/shell';
import messages from './en/season.json';

export const t = translator('season', messages);
