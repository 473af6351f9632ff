import { translator } from '@tableside/kit/shell';
import messages from './en/asides.json';

export const t = translator('asides', messages);
