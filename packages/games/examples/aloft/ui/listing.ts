import { translator, type Listing } from '@tableside/kit';
import { about, TURN_CHOICES } from '../rules/index.ts';
import { listing as words } from '../words/en.json';

const t = translator(about, 'listing', words);

export const listing: Listing = {
  ...about,
  minutes: 10,
  words: () => ({
    line: t('line'),
    modes: [],
    fields: [{ option: 'turns', label: t('turns'), choices: TURN_CHOICES }],
  }),
  cover: () => import('./Cover.svelte'),
  loadLesson: () => import('./lesson.ts'),
  load: () => import('./ui.ts'),
};
