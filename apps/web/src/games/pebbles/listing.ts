import { about } from '@tableside/rules/pebbles';
import type { Listing } from '../contract.ts';
import { t } from '../text.ts';

export const listing: Listing = {
  ...about,
  minutes: 2,
  words: () => ({
    line: t('pebbles.line'),
    modes: [],
    fields: [],
  }),
  cover: () => import('./World.svelte'),
  load: () => import('./ui.ts'),
};
