import messages from '../language/en/listings.json';
import { translator } from '../language/translator.ts';

export const t = translator('listings', messages);
