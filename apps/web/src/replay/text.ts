import messages from '../language/en/replay.json';
import { translator } from '../language/translator.svelte.ts';

export const t = translator('replay', messages);
