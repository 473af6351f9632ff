import { at, type Random, type Seat } from '@tableside/rules';
import { FULL_AIR, type View } from '../rules/index.ts';

/** Dive until at least this deep, then take items until carrying this many; turn back with the first. */
export interface Plan {
  depth: number;
  items: number;
}

/** The plans that are worth trying from where a diver is. */
export function plansFor({ divers }: View, seat: Seat): Plan[] {
  const { depth, heading, carried } = at(divers, seat);
  const depths = heading === 'up' || carried.length > 0 ? [0] : [depth, depth + 4, depth + 8];
  return depths.flatMap((target) => [1, 2, 3].map((items) => ({ depth: target, items })));
}

function lastLoad({ rounds }: View, seat: Seat): number | undefined {
  const last = rounds.at(-1);
  const banked = last?.home.find((diver) => diver.seat === seat)?.chips.length;
  return banked ?? last?.lost.find((diver) => diver.seat === seat)?.levels.length;
}

/** A bot is wary: it expects a diver to go deep, and to be about as greedy as in the last round whatever the air. */
export function guessPlan(view: View, seat: Seat, random: Random): Plan {
  const { length } = view.path;
  const carried = lastLoad(view, seat);
  const items =
    carried === undefined || random.chance(0.1) ? random.pick([1, 1, 1, 2, 3]) : Math.max(1, carried);
  return { depth: Math.round(length * 0.25) + random.below(Math.ceil(length * 0.35)), items };
}

/** The coach wants what is likeliest: as the air runs down, divers turn back sooner and take less. */
export function likelyPlan(view: View, seat: Seat, random: Random): Plan {
  const { length } = view.path;
  const air = view.air / FULL_AIR;
  const greed = (lastLoad(view, seat) ?? 1) > 1 ? 0.4 : 0.1;
  return {
    depth: random.chance(air) ? Math.round(length * 0.15) + random.below(Math.ceil(length * 0.4)) : 0,
    items: Math.max(1, at(view.divers, seat).carried.length) + Number(random.chance(greed * air)),
  };
}
