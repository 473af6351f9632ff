import messages from '../language/en/lobby.json';
import { translator } from '../language/translator.svelte.ts';

export const t = translator('lobby', messages);
