import { translator } from '@tableside/kit/shell';
import messages from './en/shelf.json';

export const t = translator('shelf', messages);
