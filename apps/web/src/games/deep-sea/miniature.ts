import { at } from '@tableside/rules/basics';
import { ROUNDS, type View } from '@tableside/rules/deep-sea';
import type { Miniature } from '../contract.ts';
import Line from './MiniatureLine.svelte';
import { t } from './text.ts';

export const miniature: Miniature<View> = {
  stage: ({ round, air }) => t('stage', { round, rounds: ROUNDS, air }),
  figure: ({ divers }, seat) => at(divers, seat).score,
  Line,
};
