import messages from '../language/en/listings.json';
import { translator } from '../language/translator.svelte.ts';

export const t = translator('listings', messages);
