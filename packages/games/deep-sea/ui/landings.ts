import { at, type Seat } from '@tableside/kit';
import { routeOf, type Heading, type View } from '../rules/index.ts';

const TOTALS = [2, 3, 4, 5, 6];

/** Where a diver would stop, for rolls that come to between `least` and `most` steps. Depth 0 is home. */
export interface Landing {
  heading: Heading;
  depth: number;
  least: number;
  most: number;
}

/** Every way that a diver's roll could go: up, and down too while that is still a choice. */
export function landingsOf(view: View, seat: Seat): Landing[] {
  const diver = at(view.divers, seat);
  const headings: Heading[] = diver.heading === 'down' && diver.depth > 0 ? ['down', 'up'] : [diver.heading];
  const landings: Landing[] = [];
  for (const heading of headings) {
    for (const total of TOTALS) {
      const steps = Math.max(0, total - diver.carried.length);
      const depth = routeOf(view, seat, steps, heading).at(-1) ?? diver.depth;
      const same = landings.find((other) => other.depth === depth);
      if (same) same.most = Math.max(same.most, steps);
      else landings.push({ heading, depth, least: steps, most: steps });
    }
  }
  return landings;
}
