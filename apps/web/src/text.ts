import messages from './language/en/common.json';
import { translator } from './language/translator.svelte.ts';

export const t = translator('common', messages);
