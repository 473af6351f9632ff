import type * as sums from '../bots/coach.ts';
import { askerOf, lean, translator, type Coach, type Judgement, type Remark } from '@tableside/kit';
import { about, type Cue, type Move, type View } from '../rules/index.ts';
import { coach as words } from '../words/en.json';
import { colourName, letterOf } from './names.ts';

const t = translator(about, 'coach', words);
const ask = askerOf<typeof sums>(
  new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
);

/** Of the rounded figures, so that a heading agrees with its sentence. */
const gapOf = ({ made, other }: Judgement<sums.Option>): number =>
  Math.abs(Math.round(made.worth) - Math.round(other.worth));

function sentenceOf(decision: Judgement<sums.Option>): string {
  const { made, other, margin } = decision;
  const [move, instead] = [made.move, other.move];
  const worth = { points: Math.round(made.worth), otherPoints: Math.round(other.worth) };
  if (move?.type === 'place' && instead?.type === 'place')
    return t('placed', {
      adventurer: move.adventurer,
      lair: letterOf(move.dragon),
      otherAdventurer: instead.adventurer,
      otherLair: letterOf(instead.dragon),
      good: margin > 0,
      points: gapOf(decision),
    });
  if (move?.type === 'take' && instead?.type === 'take')
    return t('stole', { ...worth, colour: colourName(move.colour), otherColour: colourName(instead.colour) });
  return t(move ? 'agreed' : 'heldOut', worth);
}

function remark(decision: Judgement<sums.Option>): Remark<Move> {
  const { step, made, other, margin } = decision;
  const good = margin > 0;
  const heading = t('heading', {
    step,
    kind: made.move?.type ?? 'agree',
    good,
    points: gapOf(decision),
  });
  return { step, heading, says: sentenceOf(decision), good, better: (good ? made : other).move };
}

export const coach: Coach<View, Move, Cue> = {
  async read(view, voice) {
    const shares = await ask((thread) => thread.read(view));
    const rows = shares.map(({ seat, treasure, strength }) => {
      const values = { name: voice.name(seat), treasure, strength };
      return { seat, part: treasure, mark: strength, figure: t('figure', values), says: t('share', values) };
    });
    if (rows.length === 0) return { title: t('noTreasure'), rows };
    return { title: t(view.negotiation ? 'title' : 'lastTitle'), rows };
  },
  async review(story, { seat }) {
    const { decisions, mistakes, cost, hidden } = await ask((thread) => thread.review(story, seat));
    return {
      choices: t('choices', { mistakes, points: Math.round(cost) }),
      luck: [t('hidden', lean(hidden))],
      remarks: decisions.map(remark),
    };
  },
};
