import { translator } from '@tableside/kit/shell';
import messages from './en/you.json';

export const t = translator('you', messages);
