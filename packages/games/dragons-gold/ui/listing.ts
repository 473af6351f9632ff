import { translator, type Listing } from '@tableside/kit';
import { about } from '../rules/index.ts';
import { listing as words } from '../words/en.json';

const t = translator(about, 'listing', words);

export const listing: Listing = {
  ...about,
  minutes: 40,
  words: () => ({
    line: t('line'),
    credit: t('credit'),
    modes: [
      {
        name: t('full'),
        line: t('full.line'),
        options: { cards: true, market: true },
      },
      {
        name: t('plain'),
        line: t('plain.line'),
        options: { cards: false, market: false },
      },
    ],
    fields: [
      {
        option: 'negotiationSeconds',
        label: t('seconds'),
        choices: [10, 20, 30, 45, 60, 90, 120, 180, 300],
      },
      { option: 'cards', label: t('cards'), toggle: true },
      { option: 'market', label: t('market'), toggle: true },
    ],
  }),
  together: { negotiationSeconds: 180 },
  cover: () => import('./Cover.svelte'),
  loadLesson: () => import('./lesson.ts'),
  load: () => import('./ui.ts'),
};
