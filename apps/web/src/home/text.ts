import messages from '../language/en/home.json';
import { translator } from '../language/translator.svelte.ts';

export const t = translator('home', messages);
