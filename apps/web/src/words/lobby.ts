import { translator } from '@tableside/kit/shell';
import messages from './en/lobby.json';

export const t = translator('lobby', messages);
