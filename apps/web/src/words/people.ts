import { translator } from '@tableside/kit/shell';
import messages from './en/people.json';

export const t = translator('people', messages);
