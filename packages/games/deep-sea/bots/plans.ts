// The few styles that the strong bot thinks with, so that it can answer at once.
import { at, type Random, type Seat } from '@tableside/rules';
import type { View } from '../rules/index.ts';
import { plainStyle, type Style } from './style.ts';

/** The plans that are worth trying from where a diver is. */
export function plansFor({ divers }: View, seat: Seat): Style[] {
  const { depth, heading, carried } = at(divers, seat);
  const depths = heading === 'up' || carried.length > 0 ? [0] : [depth, depth + 4, depth + 8];
  return depths.flatMap((target) => [1, 2, 3].map((most) => plainStyle(target, most)));
}

function lastLoad({ rounds }: View, seat: Seat): number | undefined {
  const last = rounds.at(-1);
  const banked = last?.home.find((diver) => diver.seat === seat)?.chips.length;
  return banked ?? last?.lost.find((diver) => diver.seat === seat)?.levels.length;
}

/** A bot is wary: it expects a diver to go deep, and to be about as greedy as in the last round whatever the air. */
export function guessPlan(view: View, seat: Seat, random: Random): Style {
  const { length } = view.path;
  const carried = lastLoad(view, seat);
  const most =
    carried === undefined || random.chance(0.1) ? random.pick([1, 1, 1, 2, 3]) : Math.max(1, carried);
  return plainStyle(Math.round(length * 0.25) + random.below(Math.ceil(length * 0.35)), most);
}
