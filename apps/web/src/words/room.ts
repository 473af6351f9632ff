import { translator } from '@tableside/kit/shell';
import messages from './en/room.json';

export const t = translator('room', messages);
