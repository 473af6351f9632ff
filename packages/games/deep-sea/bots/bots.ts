import { at, best, range, sum, type Bots, type Random, type Seat } from '@tableside/rules';
import { FULL_AIR, legalMoves, type Move, type View } from '../rules/index.ts';
import { forecasts } from './coach/forecasts.ts';
import { tryDive } from './dive.ts';
import { divers } from './divers.ts';
import { guessPlan, plansFor } from './plans.ts';
import type { Style } from './style.ts';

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

function strong(view: View, seat: Seat, random: Random): Move | undefined {
  const moves = legalMoves(view, seat);
  if (moves.length < 2) return moves[0];
  const plans = plansFor(view, seat);
  const guesses = range(TRIES).map(() => view.divers.map((_, other) => guessPlan(view, other, random)));
  const haul = (move: Move, plan: Style): number =>
    sum(guesses.map((others) => tryDive(view, seat, move, others.with(seat, plan), random) ?? 0));
  return best(moves, (move) => Math.max(...plans.map((plan) => haul(move, plan)))).at(-1);
}

export const bots: Bots<View, Move> = {
  easy: (view, seat, random) => fetchOne(view, seat, view.air < 18 ? 0 : 6 + random.below(8)),
  strong,
  pace(view) {
    const fresh = view.air === FULL_AIR && view.divers.every(({ depth, home }) => depth === 0 && !home);
    if (fresh && view.round > 1) return 10;
    return view.step === 'search' ? 2.2 : 1.4;
  },
  baselines: { halfway: { play: (view, seat) => fetchOne(view, seat, view.path.length / 2 - 2) }, ...divers },
  forecasts,
};
