import { translator } from '@tableside/kit/shell';
import messages from './en/common.json';

export const t = translator('common', messages);
