import { at, type Seat } from '@tableside/rules';
import type { Heading } from './model.ts';

/** As much of a state or a view as swimming depends on. */
interface Waters {
  path: readonly unknown[];
  divers: readonly { depth: number; heading: Heading }[];
}

/** The depths that a diver counts, in order. It skips other divers, and ends in 0 for one who gets home (S9). */
export function routeOf({ path, divers }: Waters, seat: Seat, steps: number, heading: Heading): number[] {
  const direction = heading === 'down' ? 1 : -1;
  const route: number[] = [];
  let depth = at(divers, seat).depth + direction;
  for (; route.length < steps && depth >= 0 && depth <= path.length; depth += direction) {
    if (depth === 0 || !divers.some((diver) => diver.depth === depth)) route.push(depth);
  }
  return route;
}

export const hasRoomBelow = (waters: Waters, seat: Seat): boolean =>
  routeOf(waters, seat, 1, 'down').length > 0;
