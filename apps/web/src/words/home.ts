import { translator } from '@tableside/kit/shell';
import messages from './en/home.json';

export const t = translator('home', messages);
