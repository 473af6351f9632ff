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
import type { Option } from '../bots/coach/options.ts';
import { about, type Cue, type Move, type View } from '../rules/index.ts';
import { coach as words } from '../words/en.json';
import type { Sums } from './coach.worker.ts';

const t = translator(about, 'coach', words);
const ask = askerOf<Sums>(new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }));

const tenths = ({ chance }: Option): number => Math.round(chance * 10);

function nameOf(move: Move, { path, divers }: View, seat: number): string {
  if (move.type === 'roll') return move.turnBack ? 'back' : 'on';
  if (move.type !== 'pass') return move.type;
  return at(path, at(divers, seat).depth - 1).length > 0 ? 'leave' : 'keep';
}

/** `lost` marks the choice that lost its round. */
function remark(
  { step, made, other, margin }: Judgement<Option>,
  view: View,
  seat: number,
  lost: boolean,
): Remark<Move> {
  const good = margin > 0;
  const [better, worse] = good ? [made, other] : [other, made];
  const says = t(lost || tenths(better) - tenths(worse) >= 2 ? 'safer' : 'richer', {
    made: nameOf(made.move, view, seat),
    other: nameOf(other.move, view, seat),
    chance: tenths(made),
    otherChance: tenths(other),
    points: Math.round(made.worth),
    otherPoints: Math.round(other.worth),
  });
  const heading = t(lost ? 'lostHere' : 'heading', {
    round: view.round,
    air: view.air,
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

/** A chance that is not quite nothing, or not quite all, is not rounded to that. */
function rowOf(seat: number, chance: number, voice: Voice): Reading['rows'][number] {
  const shown = chance === 0 ? 0 : Math.min(0.99, Math.max(0.01, chance));
  const side = chance < shown ? 'under' : chance > shown ? 'over' : 'at';
  const values = { name: voice.name(seat), home: chance === 1, chance: shown, side };
  return { seat, part: chance, figure: t('figure', values), says: t('chance', values) };
}

export const coach: Coach<View, Move, Cue> = {
  async read(view, voice, scene, cues) {
    const { bots = [] } = voice;
    if (scene?.type === 'round-end') return readEnd(scene, voice);
    if (await ask((thread) => thread.isTooEarly(view, bots))) return { title: t('tooEarly'), rows: [] };
    const chances = await ask((thread) => thread.read(view, { cues, bots }));
    return { title: t('title'), rows: chances.map((chance, seat) => rowOf(seat, chance, voice)) };
  },
  async suggest(view, { seat, bots = [] }, cues) {
    const [first, second] = await ask((thread) => thread.optionsOf(view, seat, { cues, bots }));
    if (!first || !second) return first && { move: first.move, says: t('onlyMove') };
    if (tenths(first) === 0) return { move: first.move, says: t('doomed') };
    const [points, otherPoints] = [Math.round(first.worth), Math.round(second.worth)];
    const values = { move: nameOf(first.move, view, seat), chance: tenths(first), points, otherPoints };
    return { move: first.move, says: t(points === otherPoints ? 'suggestClose' : 'suggest', values) };
  },
  async review(story, { seat, bots }) {
    const { decisions, drownings, mistakes, cost, pips, chips } = await ask((thread) =>
      thread.review(story, seat, bots),
    );
    const fatal = drownings.flatMap(({ decision }) => decision ?? []);
    const others = decisions.filter(({ step }) => !fatal.some((each) => each.step === step));
    const unlucky = drownings.flatMap(({ round, decision }) => (decision ? [] : t('unlucky', { round })));
    return {
      choices: t('choices', { mistakes, points: Math.round(cost) }),
      luck: [...unlucky, t('dice', lean(pips)), t('chips', lean(chips))],
      remarks: [...fatal, ...others]
        .sort((a, b) => a.step - b.step)
        .map((each) => remark(each, at(story, each.step).view, seat, fatal.includes(each))),
    };
  },
};
