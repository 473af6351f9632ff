import { about } from '@tableside/rules/dragons-gold';
import type { Listing } from '../contract.ts';
import { t } from '../text.ts';

export const listing: Listing = {
  ...about,
  minutes: 40,
  words: () => ({
    line: t('dragons-gold.line'),
    credit: t('dragons-gold.credit'),
    modes: [
      {
        name: t('dragons-gold.full'),
        line: t('dragons-gold.full.line'),
        options: { cards: true, market: true },
      },
      {
        name: t('dragons-gold.plain'),
        line: t('dragons-gold.plain.line'),
        options: { cards: false, market: false },
      },
    ],
    fields: [
      {
        option: 'negotiationSeconds',
        label: t('dragons-gold.seconds'),
        choices: [10, 20, 30, 45, 60, 90, 120, 180, 300],
      },
      { option: 'cards', label: t('dragons-gold.cards'), toggle: true },
      { option: 'market', label: t('dragons-gold.market'), toggle: true },
    ],
    phrases: Object.fromEntries(
      (['deal', 'gold', 'gems', 'unfair', 'hurry', 'stands'] as const).map((key) => [
        key,
        t(`dragons-gold.phrase.${key}`),
      ]),
    ),
  }),
  cover: () => import('./Cover.svelte'),
  load: () => import('./ui.ts'),
};
