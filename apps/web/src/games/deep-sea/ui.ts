import { at } from '@tableside/rules/basics';
import { verdict, type Cue, type Move, type View } from '@tableside/rules/deep-sea';
import type { Sound } from '../../sound/sounds.ts';
import type { GameUi, Prompt, Voice } from '../contract.ts';
import Board from './Board.svelte';
import HowTo from './HowTo.svelte';
import { LOW_AIR } from './scene.ts';
import { describe, text } from './text.ts';

const MEAN_ROLL = 4;

function prompt({ turn, step, divers, path }: View, { seat, name }: Voice): Prompt {
  const { prompts, hints } = text;
  if (turn === null || turn !== seat)
    return { says: (step === 'roll' ? prompts.rolls : prompts.searches)(name(turn ?? 0)), mine: false };
  const { depth, heading } = at(divers, turn);
  if (step === 'search') {
    const item = at(path, depth - 1);
    return item.length > 0
      ? { says: prompts.take(item), mine: true, hint: hints.take }
      : { says: prompts.drop, mine: true, hint: hints.drop };
  }
  if (heading === 'up') return { says: prompts.rise, mine: true };
  const kind = depth === 0 ? 'start' : 'choose';
  return { says: prompts[kind], mine: true, hint: hints[kind] };
}

const SOUNDS: Partial<Record<Cue['type'], Sound>> = {
  roll: 'dice',
  'turn-back': 'move',
  home: 'score',
  take: 'take',
  drop: 'drop',
};

function sound(cue: Cue): Sound | undefined {
  if (cue.type === 'breathe') return cue.air <= LOW_AIR ? 'urgent' : undefined;
  if (cue.type === 'swim') return cue.route.length > 0 ? 'swim' : 'stuck';
  if (cue.type === 'round-end')
    return cue.summary.home.some(({ chips }) => chips.length > 0) ? 'score-run' : 'round-end';
  return SOUNDS[cue.type];
}

export const ui: GameUi<View, Move, Cue> = {
  Board,
  HowTo,
  describe,
  prompt,
  sound,
  ranking({ divers }, { name }) {
    const rows = divers.map(({ score, banked }, seat) => ({
      seat,
      score,
      detail: text.chips(banked.length),
    }));
    const { winners, tied, level } = verdict(divers);
    const tieBreak =
      winners.length === 1
        ? text.tieBroken(tied.map(name), name(at(winners, 0)), level)
        : text.tieStands(winners.map(name));
    return { rows: rows.sort((a, b) => b.score - a.score), tieBreak: tied.length > 1 ? tieBreak : undefined };
  },
  luck: (cue) =>
    cue.type === 'roll' ? { seat: cue.seat, amount: cue.dice[0] + cue.dice[1] - MEAN_ROLL } : undefined,
};
