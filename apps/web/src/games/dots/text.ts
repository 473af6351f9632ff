import messages from '../../language/en/dots.json';
import { translator } from '../../language/translator.svelte.ts';

export const t = translator('dots', messages);
