import messages from '../language/en/people.json';
import { translator } from '../language/translator.ts';

export const t = translator('people', messages);
