import type { Listing } from '../contract.ts';
import Cover from './Cover.svelte';

export const listing: Listing = {
  id: 'deep-sea',
  name: 'Deep Sea Adventure',
  line: 'Dive for treasure on one shared tank of air. Turn back before it runs out.',
  credit: 'Deep Sea Adventure is by Jun and Goro Sasaki (Oink Games).',
  seats: { min: 2, max: 6 },
  minutes: 25,
  Cover,
  modes: [],
  fields: [],
  defaults: {},
  load: () => import('./ui.ts'),
};
