// Ways that people dive, to try the bots and the coach against.
import { at, sum, type Bot, type Random, type Seat, type Setting } from '@tableside/rules';
import type { DiverView, Item, Move, View } from '../rules/index.ts';

interface Sight extends DiverView {
  view: View;
  air: number;
  load: number;
  up: boolean;
  /** What lies under the diver. */
  here: Item;
  random: Random;
  /** One of these, chosen afresh for each round. */
  thisRound(name: string, choices: number[]): number;
}

interface Habit {
  turnsBack(sight: Sight): boolean;
  takes(sight: Sight): boolean;
}

const HABITS: Record<string, Habit> = {
  /** One chip from the shallows, and a second if it lies by the submarine. */
  careful: {
    turnsBack: ({ load, air }) => load > 0 || air < 21,
    takes: ({ load, up, depth, air, thisRound }) =>
      load === 0 ? up || depth >= thisRound('depth', [5, 7, 9, 11]) : load === 1 && depth <= 3 && air > 10,
  },
  /** One or two chips from the middle, and sometimes another on the way up. */
  ordinary: {
    turnsBack: ({ load, air, thisRound }) => load >= thisRound('load', [1, 1, 2]) || air < 18,
    takes: ({ load, up, depth, air, random, thisRound }) =>
      up
        ? load === 0 || (load < 3 && air > 2 * depth && random.chance(0.5))
        : depth >= thisRound('depth', [7, 9, 11, 13]),
  },
  /** Takes one to three chips, and turns by air 16. */
  greedy: {
    turnsBack: ({ load, air, thisRound }) => load >= thisRound('load', [1, 2, 3]) || air <= 16,
    takes: ({ load, up, depth, thisRound }) =>
      load < thisRound('load', [1, 2, 3]) && (up || depth >= thisRound('depth', [8, 11, 14, 17])),
  },
  /** Takes all but the lowest level, for as long as there is plenty of air. */
  hoarder: {
    turnsBack: ({ load, air }) => load >= 3 || air < 13,
    takes: ({ here, load, up }) => (up ? load < 2 : here.some((level) => level > 1)),
  },
  /** Has a new idea in every round. */
  moody: {
    turnsBack: ({ load, air, thisRound }) =>
      load >= thisRound('load', [1, 1, 1, 2, 2, 3]) || air < thisRound('air', [12, 17, 20, 23]),
    takes: ({ load, up, depth, thisRound }) =>
      up ? load < thisRound('most', [1, 1, 2, 3]) : depth >= thisRound('depth', [3, 6, 9, 12, 15]),
  },
  /** Is the more tempted the richer the chip, and the more afraid the less air there is. */
  impulsive: {
    turnsBack: ({ load, air, random }) => load > 0 && random.chance(0.3 + 0.2 * load + (25 - air) / 20),
    takes: ({ here, load, up, random }) => random.chance(up ? 0.8 / (1 + 2 * load) : sum(here) ** 2 / 10),
  },
  /** Dives until another diver turns, and gathers on the way up. */
  follower: {
    turnsBack: ({ view, depth, thisRound }) =>
      depth >= thisRound('depth', [10, 13, 16]) ||
      (depth > 6 && view.divers.some(({ heading }) => heading === 'up')),
    takes: ({ up, load, thisRound }) => up && load < thisRound('load', [1, 2, 2, 3]),
  },
};

function sightOf(view: View, seat: Seat, random: Random, notes: Setting['notes']): Sight {
  const diver = at(view.divers, seat);
  return {
    ...diver,
    view,
    air: view.air,
    load: diver.carried.length,
    up: diver.heading === 'up',
    here: view.path[diver.depth - 1] ?? [],
    random,
    thisRound: (name, choices) => (notes[`${name} ${view.round}`] ??= random.pick(choices)) as number,
  };
}

const diverOf =
  (habit: Habit): Bot<View, Move> =>
  (view, seat, random, { notes = {} } = {}) => {
    if (view.turn !== seat) return undefined;
    const sight = sightOf(view, seat, random, notes);
    if (view.step === 'roll') return { type: 'roll', turnBack: sight.depth > 0 && habit.turnsBack(sight) };
    return { type: sight.here.length > 0 && habit.takes(sight) ? 'take' : 'pass' };
  };

export const divers = Object.fromEntries(
  Object.entries(HABITS).map(([name, habit]) => [name, { play: diverOf(habit) }]),
);
