import { at, type Miniature } from '@tableside/kit';
import { ROUNDS, type View } from '../rules/index.ts';
import Line from './MiniatureLine.svelte';
import { t } from './text.ts';

export const miniature: Miniature<View> = {
  stage: ({ round, air }) => t('stage', { round, rounds: ROUNDS, air }),
  figure: ({ divers }, seat) => at(divers, seat).score,
  Line,
};
