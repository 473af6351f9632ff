import messages from '../../language/en/dots.json';
import { translator } from '../../language/translator.ts';

export const t = translator('dots', messages);
