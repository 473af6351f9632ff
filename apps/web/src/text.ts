import messages from './language/en/common.json';
import { translator } from './language/translator.ts';

export const t = translator('common', messages);
