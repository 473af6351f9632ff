import { at, type Reading, type Voice } from '@tableside/kit';
import { dealtOf, type View } from '../../rules/index.ts';
import type { DotsCoach } from '../table.ts';
import { classic } from './classic.ts';
import { hunt } from './hunt.ts';
import { t } from './shared.ts';
import { warm } from './warm.ts';

const BY_RULES = { classic, hunt, warm };

/** Between games the view is of the next one already. */
function readEnd({ results, rules }: View, game: number, voice: Voice): Reading {
  const { winner, sets } = at(results, game - 1);
  const needed = new Set(sets.flatMap((set) => (rules === 'classic' ? set : dealtOf(set))));
  const rows = sets.map((set, seat) => {
    const count = [...needed].filter((number) => !set.includes(number)).length;
    const values = { name: voice.name(seat), count, won: seat === winner };
    return { seat, part: 1 - count / needed.size, figure: t('endFigure', values), says: t('ended', values) };
  });
  return { title: t('endTitle', { game }), rows };
}

export const coach: DotsCoach = {
  read: async (view, voice, scene, told) =>
    scene?.type === 'win'
      ? readEnd(view, scene.game, voice)
      : BY_RULES[view.rules].read(view, voice, scene, told),
  suggest: (view, voice, told) => BY_RULES[view.rules].suggest(view, voice, told),
  review: (story, voice) => BY_RULES[at(story, 0).view.rules].review(story, voice),
};
