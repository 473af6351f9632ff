import { at, type Miniature } from '@tableside/kit';
import type { View } from '../rules/index.ts';
import Line from './MiniatureLine.svelte';
import { t } from './text.ts';

export const miniature: Miniature<View> = {
  stage: ({ game, games }) => t('game', { game, games }),
  figure: ({ points }, seat) => at(points, seat),
  Line,
};
