// Where each space lies in the scene: evenly along a line that winds down in five runs.

export const WIDTH = 500;
export const HEIGHT = 600;

const LEFT = 90;
const TOP = 186;
const SPACING = 64;
const BEND = { width: 54, height: 47 };
/** A run has six spaces and its bend has one, which leaves a diver room above each. */
const RUN = 5;
const LEG = 7;

export interface Spot {
  x: number;
  y: number;
  /** Which way is deeper here: 1 is to the right. */
  way: 1 | -1;
}

/** Depths may be fractions, to draw the line between spaces. */
export function spotAt(depth: number): Spot {
  const leg = Math.max(0, Math.floor((depth - 1) / LEG));
  const along = depth - 1 - leg * LEG;
  const way = leg % 2 === 0 ? 1 : -1;
  const angle = (Math.max(0, along - RUN) / (LEG - RUN)) * Math.PI;
  const across = Math.min(along, RUN) * SPACING + BEND.width * Math.sin(angle);
  return {
    x: LEFT + (way === 1 ? across : RUN * SPACING - across),
    y: TOP + BEND.height * (2 * leg + 1 - Math.cos(angle)),
    way,
  };
}

export function ropeTo(length: number): string {
  const points = Array.from({ length: Math.max(0, length * 6 - 5) }, (_, index) => spotAt(1 + index / 6));
  return `M150 100C110 130 40 150 ${LEFT - 20} ${TOP}${points.map(({ x, y }) => `L${x.toFixed(1)} ${y.toFixed(1)}`).join('')}`;
}

/** A seat's porthole in the submarine. */
export const portholeOf = (seat: number, seats: number): { x: number; y: number } => ({
  x: 188 + (seat - (seats - 1) / 2) * 33,
  y: 76,
});
