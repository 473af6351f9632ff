import { translator } from '@tableside/kit/shell';
import messages from './en/finale.json';

export const t = translator('finale', messages);
