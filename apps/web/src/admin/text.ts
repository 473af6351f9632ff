import messages from '../language/en/admin.json';
import { translator } from '../language/translator.svelte.ts';

export const t = translator('admin', messages);
