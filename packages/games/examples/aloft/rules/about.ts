import type { About } from '@tableside/rules';
import type { Options } from './model.ts';

export const TURN_CHOICES = [6, 10, 14];

export const about: About<Options> = {
  id: 'aloft',
  name: 'Aloft',
  seats: { min: 2, max: 6 },
  defaults: { turns: 10 },
};
