import { translator } from '@tableside/kit/shell';
import messages from './en/admin.json';

export const t = translator('admin', messages);
