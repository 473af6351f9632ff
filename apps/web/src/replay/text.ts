import messages from '../language/en/replay.json';
import { translator } from '../language/translator.ts';

export const t = translator('replay', messages);
