import type { GameFolder } from '@tableside/rules';

/** Every game, by the name of its folder, in the order that people are shown them. A new game adds one line here. */
export const FOLDERS: Record<string, () => Promise<GameFolder>> = {
  dots: () => import('./dots/index.ts'),
  'deep-sea': () => import('./deep-sea/index.ts'),
  'dragons-gold': () => import('./dragons-gold/index.ts'),
};
