import { at, range, toAll, type Random, type Seat } from '@tableside/rules';
import {
  FULL_AIR,
  LEVELS,
  levelsOf,
  ROUNDS,
  STACK_SIZE,
  valuesOf,
  type Chip,
  type Diver,
  type Draft,
  type Opener,
  type RoundSummary,
  type State,
} from './model.ts';

/** A diver at the start of a round (S5). */
const aboard = (banked: Chip[]): Diver => ({ depth: 0, heading: 'down', home: false, carried: [], banked });

/** Lays the chips from shallow to deep, shuffled within each level, and draws who dives first (S1, S2, S4). */
export function setup(seats: number, random: Random): State {
  const path = LEVELS.flatMap((level) =>
    random.shuffle([...valuesOf(level), ...valuesOf(level)]).map((value) => [{ level, value }]),
  );
  return {
    question: 0,
    round: 1,
    air: FULL_AIR,
    turn: random.below(seats),
    step: 'roll',
    lastRoll: null,
    path,
    divers: range(seats).map(() => aboard([])),
    arrivals: [],
    rounds: [],
  };
}

/** A round ends when the air is gone or everyone is home (S11). */
export const roundIsOver = ({ air, divers }: State): boolean =>
  air === 0 || divers.every((diver) => diver.home);

/** Those who got home keep what they carried (S13). */
function bank({ divers, arrivals }: State): RoundSummary['home'] {
  return arrivals.map((seat) => {
    const diver = at(divers, seat);
    const chips = diver.carried.flat();
    diver.banked.push(...chips);
    diver.carried = [];
    return { seat, chips };
  });
}

/** Lost chips go to the end of the path, in stacks of three (S12). */
function sinkLostChips(chips: Chip[]): Chip[][] {
  const stacks = range(Math.ceil(chips.length / STACK_SIZE));
  return stacks.map((index) => chips.slice(index * STACK_SIZE, (index + 1) * STACK_SIZE));
}

/** The deepest stranded diver opens the next round, or else the last one home (S15). */
function nextOpener(stranded: Seat[], arrivals: Seat[]): Opener {
  const deepest = stranded.at(-1);
  return deepest === undefined
    ? { seat: at(arrivals, arrivals.length - 1), reason: 'last-home' }
    : { seat: deepest, reason: 'deepest' };
}

/** Banks and sinks the chips, closes the gaps in the path, and starts the next round or ends the match (S12 to S16). */
export function endRound({ state, cues }: Draft): void {
  const { divers, round } = state;
  const stranded = range(divers.length)
    .filter((seat) => !at(divers, seat).home)
    .sort((a, b) => at(divers, a).depth - at(divers, b).depth);
  const carriedBy = (seat: Seat): Chip[] => at(divers, seat).carried.flat();
  const stacks = sinkLostChips(stranded.flatMap(carriedBy));
  const path = [...state.path.filter((item) => item.length > 0), ...stacks];
  const opener = round < ROUNDS && path.length > 0 ? nextOpener(stranded, state.arrivals) : null;
  const summary: RoundSummary = {
    air: state.air,
    home: bank(state),
    lost: stranded.map((seat) => ({
      seat,
      depth: at(divers, seat).depth,
      levels: levelsOf(carriedBy(seat)),
    })),
    stacks: opener ? stacks.map(levelsOf) : [],
    opener,
  };
  state.rounds.push(summary);
  cues.push(toAll({ type: 'round-end', round, summary }));
  if (!opener) {
    state.step = 'over';
    return;
  }
  state.round += 1;
  state.air = FULL_AIR;
  state.turn = opener.seat;
  state.path = path;
  state.divers = divers.map((diver) => aboard(diver.banked));
  state.arrivals = [];
}
