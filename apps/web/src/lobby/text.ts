import messages from '../language/en/lobby.json';
import { translator } from '../language/translator.ts';

export const t = translator('lobby', messages);
