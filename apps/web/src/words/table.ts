import { translator } from '@tableside/kit/shell';
import messages from './en/table.json';

export const t = translator('table', messages);
