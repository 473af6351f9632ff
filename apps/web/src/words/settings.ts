import { translator } from '@tableside/kit/shell';
import messages from './en/settings.json';

export const t = translator('settings', messages);
