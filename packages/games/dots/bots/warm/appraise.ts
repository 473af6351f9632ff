// What each number is worth at Warm. The strong bot and the coach both go by this.
import { best, type Random, type Seat } from '@tableside/rules';
import { cluesAfter, cluesOf, type Move, type View } from '../../rules/index.ts';
import { allOf, bitsOf, drawDeals, handsFitting, has, meanOver } from './deals.ts';
import { freeNumbers, type Player } from './players.ts';

const DEALS = 400;
/** What it costs, as a part of a turn, to halve the hands that the others think you may have. */
const COST_OF_TELLING = 0.2;

export interface Option {
  move: Move;
  /** That a rival was dealt it. */
  chance: number;
  /** That chance and the chance of winning at once, less the cost of what its warmth tells the others. */
  worth: number;
}

export function appraise(view: View, seat: Seat, random: Random): Option[] {
  const deals = drawDeals(view, seat, DEALS, random);
  const held = bitsOf(view.numbers ?? []);
  const seeming = handsFitting(cluesOf(view, seat));
  return freeNumbers(view).map((number) => {
    const chance = meanOver(deals, (hands) => Number(has(allOf(hands), number)));
    const left = handsFitting(cluesAfter(view, seat, number).slice(-1), seeming);
    const halvings = Math.log2(seeming.length / left.length);
    // What a winning number tells is of no use to anyone.
    const wins = meanOver(deals, (hands) => Number((allOf(hands) & ~held) === bitsOf([number])));
    return {
      move: { type: 'add', number },
      chance,
      worth: chance + wins - (1 - wins) * COST_OF_TELLING * halvings,
    };
  });
}

export const strong: Player = (view, seat, random) =>
  random.pick(best(appraise(view, seat, random), ({ worth }) => worth)).move.number;
