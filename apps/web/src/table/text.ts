import messages from '../language/en/table.json';
import { translator } from '../language/translator.svelte.ts';

export const t = translator('table', messages);
