import messages from '../language/en/coach.json';
import { translator } from '../language/translator.svelte.ts';

export const t = translator('coach', messages);
