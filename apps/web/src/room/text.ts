import messages from '../language/en/room.json';
import { translator } from '../language/translator.svelte.ts';

export const t = translator('room', messages);
