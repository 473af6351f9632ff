import messages from '../language/en/coach.json';
import { translator } from '../language/translator.ts';

export const t = translator('coach', messages);
