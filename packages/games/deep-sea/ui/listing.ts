import { translator, type Listing } from '@tableside/kit';
import { about } from '../rules/index.ts';
import { listing as words } from '../words/en.json';

const t = translator(about, 'listing', words);

export const listing: Listing = {
  ...about,
  minutes: 25,
  words: () => ({
    line: t('line'),
    credit: t('credit'),
    modes: [],
    fields: [],
  }),
  cover: () => import('./Cover.svelte'),
  loadLesson: () => import('./lesson.ts'),
  load: () => import('./ui.ts'),
};
