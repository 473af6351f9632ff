import { translator, type Listing } from '@tableside/kit';
import { about } from '../rules/index.ts';
import { listing as words } from '../words/en.json';

const t = translator(about, 'listing', words);

export const listing: Listing = {
  ...about,
  minutes: 2,
  words: () => ({
    line: t('line'),
    modes: [],
    fields: [],
  }),
  cover: () => import('./World.svelte'),
  load: () => import('./ui.ts'),
};
