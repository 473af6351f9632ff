import { at } from '@tableside/rules/basics';
import type { View } from '@tableside/rules/dots';
import type { Miniature } from '../contract.ts';
import Line from './MiniatureLine.svelte';
import { t } from './text.ts';

export const miniature: Miniature<View> = {
  stage: ({ game, games }) => t('game', { game, games }),
  figure: ({ points }, seat) => at(points, seat),
  Line,
};
