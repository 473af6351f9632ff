import { translator } from '@tableside/kit/shell';
import messages from './en/replay.json';

export const t = translator('replay', messages);
