import { translator } from '@tableside/kit/shell';
import messages from './en/setup.json';

export const t = translator('setup', messages);
