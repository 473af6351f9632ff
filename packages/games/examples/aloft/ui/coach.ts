import { askerOf, at, translator, who, type Coach, type Judgement, type Remark } from '@tableside/kit';
import type { Sums } from '../bots/coach.ts';
import type { Prospect } from '../bots/prospects.ts';
import { about, roomOf, type Cue, type Move, type View } from '../rules/index.ts';
import { coach as words } from '../words/en.json';
import { cardName, pickValues } from './text.ts';

const t = translator(about, 'coach', words);
const ask = askerOf<Sums>(new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' }));

const tenths = (amount: number): number => Math.round(Math.abs(amount) * 10) / 10;

function advice(view: View, { move, boards }: Prospect): string {
  const values = { ...pickValues(move), chance: Math.round(boards * 100) };
  const room = roomOf(at(view.balloons, move.balloon));
  if (move.weight > room) return t('suggest.spare', values);
  return move.weight === room ? t('suggest.fill', values) : t('suggest.board', values);
}

function remarkOn({ step, made, other, margin }: Judgement<Prospect>, turn: number): Remark<Move> {
  const good = margin > 0;
  const heading = { turn: turn + 1, points: tenths(margin) };
  const values = {
    ...pickValues(made.move),
    chance: Math.round(made.boards * 100),
    otherCard: cardName(other.move.weight),
    otherLetter: pickValues(other.move).letter,
    otherChance: Math.round(other.boards * 100),
  };
  return good
    ? { step, good, heading: t('good.heading', heading), says: t('good', values) }
    : { step, good, heading: t('mistake.heading', heading), says: t('mistake', values), better: other.move };
}

export const coach: Coach<View, Move, Cue> = {
  async suggest(view, { seat }) {
    const found = await ask((sums) => sums.suggest(view, seat));
    return found && { move: found.move, says: advice(view, found) };
  },
  async review(story, voice) {
    const { decisions, mistakes, cost, boarded, expected } = await ask((sums) =>
      sums.review(story, voice.seat),
    );
    return {
      choices: t('choices', { mistakes, points: tenths(cost) }),
      luck: [t('luck', { ...who(voice, voice.seat), boarded, expected: tenths(expected) })],
      remarks: decisions.map((decision) => remarkOn(decision, at(story, decision.step).view.turn)),
    };
  },
};
