// The types of these games' views and moves are part of what was released. A new game need not be added.
export type { Move as DeepSeaMove, View as DeepSeaView } from '@tableside/games/deep-sea/rules';
export type { Move as DotsMove, View as DotsView } from '@tableside/games/dots/rules';
export type { Move as DragonsGoldMove, View as DragonsGoldView } from '@tableside/games/dragons-gold/rules';
