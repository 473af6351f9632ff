import messages from '../language/en/tournament.json';
import { translator } from '../language/translator.ts';

export const t = translator('tournament', messages);
