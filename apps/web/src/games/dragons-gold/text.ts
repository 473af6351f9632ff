import messages from '../../language/en/dragons-gold.json';
import { translator } from '../../language/translator.svelte.ts';

export const t = translator('dragons-gold', messages);
