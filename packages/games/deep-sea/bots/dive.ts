// A quick, rough model of the rest of a round, for trying a choice many times over.
import { at, sum, type Random, type Seat } from '@tableside/rules';
import type { Item, Move, View } from '../rules/index.ts';
import { sheds, takes, turnsBack, type Spot, type Style } from './style.ts';

/** The mean value of an item's chips. */
export const meanWorth = (item: Item): number => item.reduce((worth, level) => worth + level * 4 - 2.5, 0);

interface Swimmer {
  style: Style;
  depth: number;
  up: boolean;
  home: boolean;
  /** The worth of each item. */
  carried: number[];
}

class Dive {
  readonly swimmers: Swimmer[];
  readonly #path: number[];
  readonly #random: Random;
  #air: number;

  constructor(view: View, styles: Style[], random: Random) {
    this.#air = view.air;
    this.#path = view.path.map(meanWorth);
    this.#random = random;
    this.swimmers = view.divers.map(({ depth, heading, home, carried }, seat) => ({
      style: at(styles, seat),
      depth,
      up: heading === 'up',
      home,
      carried: carried.map(meanWorth),
    }));
  }

  swim(swimmer: Swimmer): void {
    const roll = this.#random.below(9);
    let steps = (roll % 3) + Math.floor(roll / 3) + 2 - swimmer.carried.length;
    const direction = swimmer.up ? -1 : 1;
    for (
      let depth = swimmer.depth + direction;
      steps > 0 && depth >= 0 && depth <= this.#path.length;
      depth += direction
    ) {
      if (depth > 0 && this.swimmers.some((other) => other.depth === depth)) continue;
      swimmer.depth = depth;
      steps -= 1;
    }
    swimmer.home = swimmer.depth === 0;
  }

  take({ depth, carried }: Swimmer): void {
    carried.push(at(this.#path, depth - 1));
    this.#path[depth - 1] = 0;
  }

  drop({ depth, carried }: Swimmer, item: number): void {
    this.#path[depth - 1] = sum(carried.splice(item, 1));
  }

  search(swimmer: Swimmer): void {
    const { home, depth, carried } = swimmer;
    if (home) return;
    if (at(this.#path, depth - 1) > 0) {
      if ((carried.length === 0 && this.#isAtBottom(swimmer)) || this.#does(takes, swimmer))
        this.take(swimmer);
    } else if (carried.length > 0 && this.#does(sheds, swimmer))
      this.drop(swimmer, carried.indexOf(Math.min(...carried)));
  }

  roll(swimmer: Swimmer): void {
    swimmer.up ||= swimmer.depth > 0 && (this.#isAtBottom(swimmer) || this.#does(turnsBack, swimmer));
    this.swim(swimmer);
    this.search(swimmer);
  }

  /** Plays the turns after this seat's, until the air is gone or all of these divers are home. */
  playOn(after: Seat, watched: Swimmer[]): void {
    for (let turn = after + 1; this.#air > 0 && watched.some(({ home }) => !home); turn++) {
      const swimmer = at(this.swimmers, turn % this.swimmers.length);
      if (swimmer.home) continue;
      this.#air -= swimmer.carried.length;
      this.roll(swimmer);
    }
  }

  #isAtBottom({ depth }: Swimmer): boolean {
    return depth >= this.#path.length - 1;
  }

  #does(rule: (style: Style, spot: Spot) => boolean, swimmer: Swimmer): boolean {
    const { style, depth, up, carried } = swimmer;
    if (style.whim > 0 && this.#random.chance(style.whim)) return this.#random.chance(0.5);
    const spot = { depth, up, load: carried.length, air: this.#air, drain: 0, othersUp: false };
    for (const other of this.swimmers) {
      if (other === swimmer) continue;
      spot.othersUp ||= other.up;
      if (!other.home) spot.drain += other.carried.length;
    }
    return rule(style, spot);
  }
}

/** Who gets home, by seat, if everyone plays in their style from the turn in progress. */
export function tryRound(view: View, turn: Seat, styles: Style[], random: Random): boolean[] {
  const dive = new Dive(view, styles, random);
  if (view.step === 'roll') dive.roll(at(dive.swimmers, turn));
  else dive.search(at(dive.swimmers, turn));
  dive.playOn(turn, dive.swimmers);
  return dive.swimmers.map(({ home }) => home);
}

/** What the seat brings home if it makes this move, and then everyone plays in their style. Null if it drowns. */
export function tryDive(view: View, seat: Seat, move: Move, styles: Style[], random: Random): number | null {
  const dive = new Dive(view, styles, random);
  const me = at(dive.swimmers, seat);
  if (move.type === 'roll') {
    me.up ||= move.turnBack;
    dive.swim(me);
    dive.search(me);
  } else if (move.type === 'take') dive.take(me);
  else if (move.type === 'drop') dive.drop(me, move.item);
  dive.playOn(seat, [me]);
  return me.home ? sum(me.carried) : null;
}
