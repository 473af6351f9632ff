import { about } from '@tableside/rules/dots';
import type { Listing } from '../contract.ts';
import { t } from '../text.ts';

export const listing: Listing = {
  ...about,
  minutes: 20,
  words: () => ({
    line: t('dots.line'),
    modes: [
      {
        name: t('dots.classic'),
        line: t('dots.classic.line'),
        options: { rules: 'classic' },
      },
      { name: t('dots.hunt'), line: t('dots.hunt.line'), options: { rules: 'hunt' } },
    ],
    fields: [{ option: 'games', label: t('dots.games'), choices: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] }],
  }),
  solo: { rules: 'hunt', games: 3 },
  seatLabel: (seat) => t('dots.seat', { number: seat + 1 }),
  cover: () => import('./Cover.svelte'),
  load: () => import('./ui.ts'),
};
