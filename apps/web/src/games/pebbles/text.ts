import messages from '../../language/en/pebbles.json';
import { translator } from '../../language/translator.svelte.ts';

export const t = translator('pebbles', messages);
