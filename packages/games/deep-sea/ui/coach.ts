import type * as sums from '../bots/coach.ts';
import {
  askerOf,
  at,
  lean,
  translator,
  type Coach,
  type Judgement,
  type Reading,
  type Remark,
  type Voice,
} from '@tableside/kit';
import { about, type Cue, type Move, type View } from '../rules/index.ts';
import { coach as words } from '../words/en.json';

const t = translator(about, 'coach', words);
const ask = askerOf<typeof sums>(
  new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }),
);

/** The dice can always surprise, so no diver in the water is given a certainty. */
const hedged = (chance: number): number => Math.min(0.99, Math.max(0.01, chance));
const tenths = ({ chance }: sums.Option): number => Math.round(chance * 10);

function nameOf(move: Move, { path, divers }: View, seat: number): string {
  if (move.type === 'roll') return move.turnBack ? 'back' : 'on';
  if (move.type !== 'pass') return move.type;
  return at(path, at(divers, seat).depth - 1).length > 0 ? 'leave' : 'keep';
}

function remark(
  { step, made, other, margin }: Judgement<sums.Option>,
  view: View,
  seat: number,
): Remark<Move> {
  const good = margin > 0;
  const [better, worse] = good ? [made, other] : [other, made];
  const says = t(tenths(better) - tenths(worse) >= 2 ? 'safer' : 'richer', {
    made: nameOf(made.move, view, seat),
    other: nameOf(other.move, view, seat),
    chance: tenths(made),
    otherChance: tenths(other),
    points: Math.round(made.worth),
    otherPoints: Math.round(other.worth),
  });
  const heading = t('heading', {
    round: view.round,
    good,
    points: Math.abs(Math.round(made.worth) - Math.round(other.worth)),
  });
  return { step, heading, says, good, better: better.move };
}

/** Between rounds the view is of the next one already. */
function readEnd({ round, summary }: Cue & { type: 'round-end' }, voice: Voice): Reading {
  const rows = [...summary.home, ...summary.lost].map(({ seat }, index) => {
    const values = { name: voice.name(seat), home: index < summary.home.length };
    return { seat, part: Number(values.home), figure: t('endFigure', values), says: t('ended', values) };
  });
  return { title: t('endTitle', { round }), rows: rows.sort((a, b) => a.seat - b.seat) };
}

export const coach: Coach<View, Move, Cue> = {
  async read(view, voice, scene) {
    if (scene?.type === 'round-end') return readEnd(scene, voice);
    const chances = await ask((thread) => thread.read(view));
    const rows = view.divers.map(({ home }, seat) => {
      const chance = home ? 1 : hedged(at(chances, seat));
      const values = { name: voice.name(seat), home, chance };
      return { seat, part: chance, figure: t('figure', values), says: t('chance', values) };
    });
    return { title: t('title'), rows };
  },
  async review(story, { seat }) {
    const { decisions, mistakes, cost, pips, chips } = await ask((thread) => thread.review(story, seat));
    return {
      choices: t('choices', { mistakes, points: Math.round(cost) }),
      luck: [t('dice', lean(pips)), t('chips', lean(chips))],
      remarks: decisions.map((decision) => remark(decision, at(story, decision.step).view, seat)),
    };
  },
};
