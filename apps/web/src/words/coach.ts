import { translator } from '@tableside/kit/shell';
import messages from './en/coach.json';

export const t = translator('coach', messages);
