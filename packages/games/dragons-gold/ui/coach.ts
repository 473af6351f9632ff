import {
  askerOf,
  lean,
  translator,
  type Coach,
  type Judgement,
  type Remark,
  type Voice,
} from '@tableside/kit';
import type { Option } from '../bots/coach.ts';
import type { Advice } from '../bots/suggest.ts';
import {
  about,
  attackOf,
  seatsOf,
  STRENGTH,
  type Cue,
  type Move,
  type MoveOf,
  type View,
} from '../rules/index.ts';
import { coach as words } from '../words/en.json';
import type { Sums } from './coach.worker.ts';
import { colourName, letterOf } from './names.ts';

const t = translator(about, 'coach', words);
const ask = askerOf<Sums>(new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }));

/** Of the rounded figures, so that a heading agrees with its sentence. */
const gapOf = ({ made, other }: Judgement<Option>): number =>
  Math.abs(Math.round(made.worth) - Math.round(other.worth));

function sentenceOf(decision: Judgement<Option>): string {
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

/** `views` are the player's, by step. A negotiation is tried again from its start. */
function remark(decision: Judgement<Option>, views: View[]): Remark<Move> {
  const { step, made, other, margin } = decision;
  const good = margin > 0;
  const heading = t('heading', {
    step,
    kind: made.move?.type ?? 'agree',
    good,
    points: gapOf(decision),
  });
  const from = views[step]?.negotiation
    ? views.slice(0, step).findLastIndex((view) => !view.negotiation) + 1
    : step;
  return { step, from, heading, says: sentenceOf(decision), good, better: (good ? made : other).move };
}

function whyThere({ dragons, bonus, turn }: View, { adventurer, dragon }: MoveOf<'place'>): string {
  const { attackers = [], strength = 0 } = dragons[dragon] ?? {};
  const isShared = seatsOf(attackers).some((seat) => seat !== turn);
  if (attackOf(attackers) + STRENGTH[adventurer] + bonus >= strength) return isShared ? 'slays' : 'alone';
  return isShared ? 'joins' : 'rich';
}

function reasonFor(
  { move, worth = 0, otherWorth = 0 }: Advice,
  view: View,
  voice: Voice,
): string | undefined {
  const points = { points: Math.round(worth), otherPoints: Math.round(otherWorth) };
  switch (move.type) {
    case 'place':
      return t('suggest.place', {
        adventurer: move.adventurer,
        lair: letterOf(move.dragon),
        why: whyThere(view, move),
      });
    case 'rob':
      return t('suggest.rob', { name: voice.name(move.victim) });
    case 'take':
      return t('suggest.take', { ...points, colour: colourName(move.colour) });
    case 'shift':
    case 'offer':
    case 'card':
      return undefined;
    default:
      return t(`suggest.${move.type}`, points);
  }
}

export const coach: Coach<View, Move, Cue> = {
  async suggest(view, voice) {
    const advice = await ask((thread) => thread.suggest(view, voice.seat));
    const says = advice && reasonFor(advice, view, voice);
    return advice && says ? { move: advice.move, says } : undefined;
  },
  async review(story, { seat }) {
    const { decisions, mistakes, cost, hidden } = await ask((thread) => thread.review(story, seat));
    return {
      choices: t('choices', { mistakes, points: Math.round(cost) }),
      luck: [t('hidden', lean(hidden))],
      remarks: decisions.map((decision) =>
        remark(
          decision,
          story.map(({ view }) => view),
        ),
      ),
    };
  },
};
