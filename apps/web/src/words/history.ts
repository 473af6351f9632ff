import { translator } from '@tableside/kit/shell';
import messages from './en/history.json';

export const t = translator('history', messages);
