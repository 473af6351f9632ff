import { at, cuesFor, quickRandom, type Forecast, type Seat, type Step } from '@tableside/rules';
import type { Cue, View } from '../../rules/index.ts';
import { isTooEarly, read } from './reading.ts';

/** Neighbouring turns say much the same, so one in this many is enough. */
const READ_EVERY = 13;

/** The reading of someone who has watched from the start. */
export function forecasts(steps: Step[], seat: Seat, bots: Seat[] = []): Record<string, Forecast[]> {
  const { game, state } = at(steps, steps.length - 1).match;
  const { rounds } = game.view(state, seat) as View;
  const luck = quickRandom(steps.length + seat);
  const readings = steps.flatMap(({ before }, index) => {
    if (luck.below(READ_EVERY) > 0) return [];
    const view = game.view(before.state, seat) as View;
    const cues = steps.slice(0, index).flatMap((step) => cuesFor(step.cues, seat)) as Cue[];
    const { home } = at(rounds, view.round - 1);
    return read(view, { cues, bots }).flatMap((chance, diver) =>
      at(view.divers, diver).home
        ? []
        : { isShown: !isTooEarly(view, bots), chance, happened: home.some((one) => one.seat === diver) },
    );
  });
  return {
    'Getting home, in the live reading': readings.filter(({ isShown }) => isShown),
    'The same at the first, while the reading shows no chances': readings.filter(({ isShown }) => !isShown),
  };
}
