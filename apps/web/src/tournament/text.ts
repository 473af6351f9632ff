import messages from '../language/en/tournament.json';
import { translator } from '../language/translator.svelte.ts';

export const t = translator('tournament', messages);
