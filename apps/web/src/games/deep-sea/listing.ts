import type { Listing } from '../contract.ts';
import { t } from '../text.ts';

export const listing: Listing = {
  id: 'deep-sea',
  name: t('deep-sea.name'),
  line: t('deep-sea.line'),
  credit: t('deep-sea.credit'),
  seats: { min: 2, max: 6 },
  minutes: 25,
  modes: [],
  fields: [],
  defaults: {},
  cover: () => import('./Cover.svelte'),
  load: () => import('./ui.ts'),
};
