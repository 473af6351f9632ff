import { about } from '@tableside/rules/pebbles';
import type { Listing } from '../contract.ts';
import { t } from '../text.ts';

export const listing: Listing = {
  ...about,
  line: t('pebbles.line'),
  minutes: 2,
  modes: [],
  fields: [],
  cover: () => import('./World.svelte'),
  load: () => import('./ui.ts'),
};
