import { about } from '@tableside/rules/deep-sea';
import type { Listing } from '../contract.ts';
import { t } from '../text.ts';

export const listing: Listing = {
  ...about,
  minutes: 25,
  words: () => ({
    line: t('deep-sea.line'),
    credit: t('deep-sea.credit'),
    modes: [],
    fields: [],
  }),
  cover: () => import('./Cover.svelte'),
  load: () => import('./ui.ts'),
};
