import type { About } from '@tableside/rules';

export const about: About = { id: 'pebbles', name: 'Pebbles', seats: { min: 2, max: 3 }, defaults: {} };
