import messages from '../words/cards.json';
import { translator } from '../words/translator.svelte.ts';

export const t = translator('cards', messages);
