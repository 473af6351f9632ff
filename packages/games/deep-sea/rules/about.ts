import type { About } from '@tableside/rules';
import type { Options } from './model.ts';

export const about: About<Options> = {
  id: 'deep-sea',
  name: 'Deep Sea Adventure',
  seats: { min: 2, max: 6 },
  defaults: {},
};
