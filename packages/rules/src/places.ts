import type { Seat } from './game.ts';
import { range } from './lists.ts';

/** Each seat's place, from 1, given who leads among any group of them. Those who lead together share a place. */
export function placesBy(seats: number, leadersOf: (among: Seat[]) => Seat[]): number[] {
  const places = Array<number>(seats);
  let left = range(seats);
  while (left.length > 0) {
    const leaders = leadersOf(left);
    for (const seat of leaders) places[seat] = seats - left.length + 1;
    left = left.filter((seat) => !leaders.includes(seat));
  }
  return places;
}
