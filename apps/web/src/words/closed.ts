import { translator } from '@tableside/kit/shell';
import messages from './en/closed.json';

export const t = translator('closed', messages);
