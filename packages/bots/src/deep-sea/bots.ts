import { at, best, range, sum, type Random, type Seat } from '@tableside/rules';
import { FULL_AIR, legalMoves, type Move, type View } from '@tableside/rules/deep-sea';
import type { Bots } from '../bots.ts';
import { tryDive, type Plan } from './dive.ts';

/** Dives tried for each move and plan. With the air as the bound on a dive, this bounds the thinking. */
const TRIES = 40;

/** Dives to a depth, takes one item and turns straight back. */
function fetchOne(view: View, seat: Seat, target: number): Move | undefined {
  if (view.turn !== seat) return undefined;
  const { depth, heading, carried } = at(view.divers, seat);
  if (view.step === 'roll') return { type: 'roll', turnBack: carried.length > 0 };
  const wanted = carried.length === 0 && (depth >= target || heading === 'up');
  return wanted && at(view.path, depth - 1).length > 0 ? { type: 'take' } : { type: 'pass' };
}

/** A diver is expected to go about as deep, and to be about as greedy, as in the last round. */
function guessPlan({ rounds, path }: View, seat: Seat, random: Random): Plan {
  const last = rounds.at(-1);
  const banked = last?.home.find((diver) => diver.seat === seat)?.chips.length;
  const carried = banked ?? last?.lost.find((diver) => diver.seat === seat)?.levels.length;
  const items =
    carried === undefined || random.chance(0.1) ? random.pick([1, 1, 1, 2, 3]) : Math.max(1, carried);
  return { depth: Math.round(path.length * 0.25) + random.below(Math.ceil(path.length * 0.35)), items };
}

function strong(view: View, seat: Seat, random: Random): Move | undefined {
  const moves = legalMoves(view, seat);
  if (moves.length < 2) return moves[0];
  const { depth, heading, carried } = at(view.divers, seat);
  const depths = heading === 'up' || carried.length > 0 ? [0] : [depth, depth + 4, depth + 8];
  const plans = depths.flatMap((target) => [1, 2, 3].map((items) => ({ depth: target, items })));
  const guesses = range(TRIES).map(() => view.divers.map((_, other) => guessPlan(view, other, random)));
  const haul = (move: Move, plan: Plan): number =>
    sum(guesses.map((others) => tryDive(view, seat, move, others.with(seat, plan), random)));
  return best(moves, (move) => Math.max(...plans.map((plan) => haul(move, plan)))).at(-1);
}

export const deepSeaBots: Bots<View, Move> = {
  easy: (view, seat, random) => fetchOne(view, seat, view.air < 18 ? 0 : 6 + random.below(8)),
  strong,
  pace(view) {
    const fresh = view.air === FULL_AIR && view.divers.every(({ depth, home }) => depth === 0 && !home);
    if (fresh && view.round > 1) return 10;
    return view.step === 'search' ? 2.2 : 1.4;
  },
  baselines: { halfway: { play: (view, seat) => fetchOne(view, seat, view.path.length / 2 - 2) } },
};
