// A quick, rough model of the rest of a round, for trying a choice many times over.
import { at, sum, type Random, type Seat } from '@tableside/rules';
import type { Item, Move, View } from '@tableside/rules/deep-sea';

/** The mean value of an item's chips. */
const worthOf = (item: Item): number => sum(item.map((level) => level * 4 - 2.5));

interface Swimmer {
  depth: number;
  up: boolean;
  home: boolean;
  load: number;
  worth: number;
}

/** Dive until at least this deep, then take items until carrying this many; turn back with the first. */
export interface Plan {
  depth: number;
  items: number;
}

class Dive {
  readonly path: number[];
  readonly swimmers: Swimmer[];
  air: number;

  constructor(view: View) {
    this.air = view.air;
    this.path = view.path.map(worthOf);
    this.swimmers = view.divers.map(({ depth, heading, home, carried }) => ({
      depth,
      up: heading === 'up',
      home,
      load: carried.length,
      worth: sum(carried.map(worthOf)),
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

  turn(swimmer: Swimmer, plan: Plan, random: Random): void {
    this.air -= swimmer.load;
    if (swimmer.load > 0 || swimmer.depth >= this.path.length - 1) swimmer.up = true;
    this.swim(swimmer, random);
    this.search(swimmer, plan);
  }
}

/** What the seat brings home if it makes this move and then follows its plan, while others follow theirs. */
export function tryDive(view: View, seat: Seat, move: Move, plans: Plan[], random: Random): number {
  const dive = new Dive(view);
  const me = at(dive.swimmers, seat);
  if (move.type === 'roll') {
    me.up ||= move.turnBack;
    dive.swim(me, random);
    dive.search(me, at(plans, seat));
  } else if (move.type === 'take') dive.take(me);
  else if (move.type === 'drop') {
    me.load -= 1;
    me.worth -= worthOf(at(at(view.divers, seat).carried, move.item));
  }
  for (let turn = seat + 1; dive.air > 0 && !me.home; turn++) {
    const swimmer = at(dive.swimmers, turn % plans.length);
    if (!swimmer.home) dive.turn(swimmer, at(plans, turn % plans.length), random);
  }
  return me.home ? me.worth : 0;
}
