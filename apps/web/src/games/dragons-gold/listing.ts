import type { Listing } from '../contract.ts';
import Cover from './Cover.svelte';

export const listing: Listing = {
  id: 'dragons-gold',
  name: 'Dragon’s Gold',
  line: 'Slay dragons together, then agree how to share the loot before time is up.',
  credit:
    'Dragon’s Gold is by Bruno Faidutti. The special cards and the dragons’ numbers here are Tableside’s own.',
  seats: { min: 3, max: 6 },
  minutes: 40,
  Cover,
  modes: [
    { name: 'Full game', line: 'With special cards and a market.', options: { cards: true, market: true } },
    { name: 'Plain game', line: 'Published rules only.', options: { cards: false, market: false } },
  ],
  fields: [
    {
      option: 'negotiationSeconds',
      label: 'Seconds to agree',
      choices: [10, 20, 30, 45, 60, 90, 120, 180, 300],
    },
    { option: 'cards', label: 'Special cards', toggle: true },
    { option: 'market', label: 'Market', toggle: true },
  ],
  defaults: { negotiationSeconds: 60, cards: true, market: true },
  load: () => import('./ui.ts'),
};
