import messages from './en.json';
import { translator } from './translator.svelte.ts';

/** The kit's own words. Their translations are the part `kit` of the web app's. */
export const t = translator('kit', messages);
