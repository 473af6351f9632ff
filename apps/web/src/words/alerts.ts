import { translator } from '@tableside/kit/shell';
import messages from './en/alerts.json';

export const t = translator('alerts', messages);
