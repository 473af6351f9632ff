import messages from '../language/en/people.json';
import { translator } from '../language/translator.svelte.ts';

export const t = translator('people', messages);
