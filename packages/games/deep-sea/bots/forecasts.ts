import { at, type Forecast, type Seat, type Step } from '@tableside/rules';
import { legalMoves, type Move, type View } from '../rules/index.ts';
import { appraise, read } from './coach.ts';

/** Neighbouring turns say much the same, so one in this many is enough. */
const READ_EVERY = 13;

const isAtStake = (view: View, seat: Seat, { type }: Move): boolean =>
  legalMoves(view, seat).length > 1 && (type === 'take' || at(view.divers, seat).carried.length > 0);

export function forecasts(steps: Step[], seat: Seat): Record<string, Forecast[]> {
  const { game, state } = at(steps, steps.length - 1).match;
  const { rounds } = game.view(state, seat) as View;
  const live: Forecast[] = [];
  const reviewed: Forecast[] = [];
  for (const [index, { before, input }] of steps.entries()) {
    const view = game.view(before.state, seat) as View;
    const gotHome = (diver: Seat): boolean =>
      at(rounds, view.round - 1).home.some((one) => one.seat === diver);
    if (index % READ_EVERY === 0)
      for (const [diver, chance] of read(view).entries())
        if (!at(view.divers, diver).home) live.push({ chance, happened: gotHome(diver) });
    // A review quotes chances where there is treasure to lose.
    if (input !== 'timeout' && input.seat === seat && isAtStake(view, seat, input.move as Move))
      reviewed.push({ chance: appraise(view, seat, input.move as Move).chance, happened: gotHome(seat) });
  }
  return { 'Getting home, in the live reading': live, 'Getting home after a move, in a review': reviewed };
}
