import { at, type Miniature } from '@tableside/kit';
import { scoreOf, type View } from '../rules/index.ts';
import MiniField from './MiniField.svelte';
import MiniLine from './MiniLine.svelte';
import { turnText } from './text.ts';

export const miniature: Miniature<View> = {
  stage: turnText,
  figure: ({ tallies }, seat) => scoreOf(at(tallies, seat)),
  Line: MiniLine,
  Middle: MiniField,
};
