import { translator, type Listing } from '@tableside/kit';
import { about } from '../rules/index.ts';
import { listing as words } from '../words/en.json';

const t = translator(about, 'listing', words);

export const listing: Listing = {
  ...about,
  minutes: 20,
  words: () => ({
    line: t('line'),
    modes: [
      {
        name: t('classic'),
        line: t('classic.line'),
        options: { rules: 'classic' },
      },
      { name: t('hunt'), line: t('hunt.line'), options: { rules: 'hunt' } },
    ],
    fields: [{ option: 'games', label: t('games'), choices: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] }],
  }),
  solo: { rules: 'hunt', games: 3 },
  seatLabel: (seat) => t('seat', { number: seat + 1 }),
  cover: () => import('./Cover.svelte'),
  load: () => import('./ui.ts'),
};
