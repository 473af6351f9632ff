import { translator } from '@tableside/kit/shell';
import messages from './en/sharing.json';

export const t = translator('sharing', messages);
