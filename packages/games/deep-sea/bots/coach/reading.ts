import { at, quickRandom, range, type Random, type Seat } from '@tableside/rules';
import type { View } from '../../rules/index.ts';
import { tryRound } from '../dive.ts';
import type { Style } from '../style.ts';
import { habitsOf, type Habits, type Watched } from './habits.ts';

const TRIES = 600;
const BEST_ROLL = 6;
const TELLING_AIR = 15;

/** Every question is put to the same imagined rounds, so that a view always reads the same and options compare fairly. */
export const imagine = <Outcome>(
  habits: Habits,
  tries: number[],
  play: (styles: Style[], random: Random) => Outcome,
): Outcome[] =>
  tries.map((seed) => {
    const random = quickRandom(seed * 7919);
    return play(habits(random), random);
  });

/** Whether there is any way home: with everyone rolling their best, hopping every diver and shedding an item each turn. */
export function canGetHome({ divers, turn, step, air: airNow }: View, seat: Seat): boolean {
  const hops = divers.filter(({ home }) => !home).length - 1;
  const left = divers.map(({ depth, carried, home }) => ({ depth, load: carried.length, home }));
  let air = airNow;
  for (let count = 0; !at(left, seat).home; count++) {
    const diver = at(left, ((turn ?? 0) + count) % left.length);
    if (count > 0 && air <= 0) return false;
    if (diver.home) continue;
    if (count > 0) air -= diver.load;
    const steps = count === 0 && step === 'search' ? 0 : BEST_ROLL - diver.load;
    if (steps > 0) diver.depth -= steps + hops;
    diver.home = diver.depth <= 0;
    diver.load = Math.max(0, diver.load - 1);
  }
  return true;
}

/**
 * At first a careful table of people and a greedy one look the same, and any chance would be far out for one of them. They have shown
 * which they are once half of the divers have turned, or a good part of the air is gone.
 */
export const isTooEarly = ({ round, air, divers }: View, bots: Seat[]): boolean =>
  round === 1 &&
  divers.length - bots.length > 1 &&
  air > TELLING_AIR &&
  divers.filter(({ heading }) => heading === 'up').length < divers.length / 2;

/** Each diver's chance of getting home this round. It is 0 only if they cannot, and 1 only once they have. */
export function read(view: View, watched: Watched): number[] {
  const { turn, divers } = view;
  if (turn === null) return divers.map(({ home }) => Number(home));
  const rounds = imagine(habitsOf(view, watched), range(TRIES), (styles, random) =>
    tryRound(view, turn, styles, random),
  );
  return divers.map(({ home }, seat) => {
    if (home || !canGetHome(view, seat)) return Number(home);
    return (rounds.filter((round) => round[seat]).length + 0.5) / (TRIES + 1);
  });
}
