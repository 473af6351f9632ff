import messages from '../../language/en/deep-sea.json';
import { translator } from '../../language/translator.svelte.ts';

export const t = translator('deep-sea', messages);
