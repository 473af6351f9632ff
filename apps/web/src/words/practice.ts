import { translator } from '@tableside/kit/shell';
import messages from './en/practice.json';

export const t = translator('practice', messages);
