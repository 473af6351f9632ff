import messages from '../language/en/admin.json';
import { translator } from '../language/translator.ts';

export const t = translator('admin', messages);
