import { translator } from '@tableside/kit/shell';
import messages from './en/tournament.json';

export const t = translator('tournament', messages);
