import type { Listing } from '../contract.ts';
import Cover from './Cover.svelte';

export const listing: Listing = {
  id: 'dots',
  name: 'Dots',
  line: 'Collect everyone’s secret numbers, and be first to turn your row green.',
  seats: { min: 4, max: 4 },
  minutes: 20,
  Cover,
  modes: [
    {
      name: 'Classic',
      line: 'The original rules. Whoever opens a game always wins it.',
      options: { rules: 'classic' },
    },
    { name: 'Hunt', line: 'Added numbers are public, so good thinking wins.', options: { rules: 'hunt' } },
  ],
  fields: [{ option: 'games', label: 'Games in the match', choices: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] }],
  defaults: { rules: 'classic', games: 10 },
  load: () => import('./ui.ts'),
};
