import { translator } from '@tableside/kit/shell';
import messages from './en/shared.json';

export const t = translator('shared', messages);
