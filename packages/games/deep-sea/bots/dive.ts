// A quick, rough model of the rest of a round, for trying a choice many times over.
import { at, sum, type Random, type Seat } from '@tableside/rules';
import type { Item, Move, View } from '../rules/index.ts';
import type { Plan } from './plans.ts';

/** The mean value of an item's chips. */
export const meanWorth = (item: Item): number => item.reduce((worth, level) => worth + level * 4 - 2.5, 0);

interface Swimmer {
  depth: number;
  up: boolean;
  home: boolean;
  load: number;
  worth: number;
}

class Dive {
  readonly path: number[];
  readonly swimmers: Swimmer[];
  air: number;

  constructor(view: View) {
    this.air = view.air;
    this.path = view.path.map(meanWorth);
    this.swimmers = view.divers.map(({ depth, heading, home, carried }) => ({
      depth,
      up: heading === 'up',
      home,
      load: carried.length,
      worth: sum(carried.map(meanWorth)),
    }));
  }

  swim(swimmer: Swimmer, random: Random): void {
    const roll = random.below(9);
    let steps = (roll % 3) + Math.floor(roll / 3) + 2 - swimmer.load;
    const direction = swimmer.up ? -1 : 1;
    for (
      let depth = swimmer.depth + direction;
      steps > 0 && depth >= 0 && depth <= this.path.length;
      depth += direction
    ) {
      if (depth > 0 && this.swimmers.some((other) => other.depth === depth)) continue;
      swimmer.depth = depth;
      steps -= 1;
    }
    swimmer.home = swimmer.depth === 0;
  }

  take(swimmer: Swimmer): void {
    const worth = this.path[swimmer.depth - 1];
    if (!worth) return;
    this.path[swimmer.depth - 1] = 0;
    swimmer.load += 1;
    swimmer.worth += worth;
  }

  search(swimmer: Swimmer, plan: Plan): void {
    const wanted = swimmer.up || swimmer.depth >= Math.min(plan.depth, this.path.length - 1);
    if (wanted && swimmer.load < plan.items) this.take(swimmer);
  }

  roll(swimmer: Swimmer, plan: Plan, random: Random): void {
    if (swimmer.load > 0 || swimmer.depth >= this.path.length - 1) swimmer.up = true;
    this.swim(swimmer, random);
    this.search(swimmer, plan);
  }

  /** Plays the turns after this seat's, until the air is gone or all of these divers are home. */
  playOn(after: Seat, watched: Swimmer[], plans: Plan[], random: Random): void {
    for (let turn = after + 1; this.air > 0 && watched.some(({ home }) => !home); turn++) {
      const swimmer = at(this.swimmers, turn % plans.length);
      if (swimmer.home) continue;
      this.air -= swimmer.load;
      this.roll(swimmer, at(plans, turn % plans.length), random);
    }
  }
}

/** Who gets home, by seat, if everyone follows their plan from the turn in progress. */
export function tryRound(view: View, turn: Seat, plans: Plan[], random: Random): boolean[] {
  const dive = new Dive(view);
  if (view.step === 'roll') dive.roll(at(dive.swimmers, turn), at(plans, turn), random);
  else dive.search(at(dive.swimmers, turn), at(plans, turn));
  dive.playOn(turn, dive.swimmers, plans, random);
  return dive.swimmers.map(({ home }) => home);
}

/** What the seat brings home if it makes this move and then follows its plan, while others follow theirs. Null if it drowns. */
export function tryDive(view: View, seat: Seat, move: Move, plans: Plan[], random: Random): number | null {
  const dive = new Dive(view);
  const me = at(dive.swimmers, seat);
  if (move.type === 'roll') {
    me.up ||= move.turnBack;
    dive.swim(me, random);
    dive.search(me, at(plans, seat));
  } else if (move.type === 'take') dive.take(me);
  else if (move.type === 'drop') {
    me.load -= 1;
    me.worth -= meanWorth(at(at(view.divers, seat).carried, move.item));
  }
  dive.playOn(seat, [me], plans, random);
  return me.home ? me.worth : null;
}
