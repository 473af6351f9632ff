import { translator, type Listing } from '@tableside/kit';
import { about, USUAL_GAMES } from '../rules/index.ts';
import { listing as words } from '../words/en.json';

const t = translator(about, 'listing', words);

export const listing: Listing = {
  ...about,
  minutes: 20,
  words: () => ({
    line: t('line'),
    modes: (['classic', 'hunt', 'warm'] as const).map((rules) => ({
      name: t(`mode.${rules}`),
      line: t(`mode.${rules}.line`),
      options: { rules },
      usual: { games: USUAL_GAMES[rules] },
    })),
    fields: [{ option: 'games', label: t('games'), choices: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] }],
  }),
  solo: { rules: 'warm', games: USUAL_GAMES.warm },
  seatLabel: (seat) => t('seat', { number: seat + 1 }),
  cover: () => import('./Cover.svelte'),
  loadLesson: () => import('./lesson.ts'),
  load: () => import('./ui.ts'),
};
