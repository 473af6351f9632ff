import { at, type Miniature } from '@tableside/kit';
import type { View } from '../rules/index.ts';
import Middle from './MiniatureLairs.svelte';
import Line from './MiniatureLine.svelte';
import { t } from './text.ts';

export const miniature: Miniature<View> = {
  stage: ({ step, deck }) => t('stage', { step, dragons: deck.dragons }),
  figure: ({ players }, seat) => at(players, seat).stones,
  Line,
  Middle,
};
