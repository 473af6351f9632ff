import messages from '../language/en/history.json';
import { translator } from '../language/translator.svelte.ts';

export const t = translator('history', messages);
