// Where each space lies in the scene: evenly along a line that winds down in five runs.

export const WIDTH = 500;
export const HEIGHT = 600;

const LEFT = 88;
const RUN = 324;
const TOP = 180;
const BEND = 47;
const SPACING = 68.5;
const LEG = RUN + Math.PI * BEND;

export interface Spot {
  x: number;
  y: number;
  /** Which way is deeper here: 1 is to the right. */
  way: 1 | -1;
}

/** Depths may be fractions, to draw the line between spaces. */
export function spotAt(depth: number): Spot {
  const distance = (depth - 1) * SPACING;
  const leg = Math.min(4, Math.max(0, Math.floor(distance / LEG)));
  const along = distance - leg * LEG;
  const way = leg % 2 === 0 ? 1 : -1;
  const angle = Math.max(0, along - RUN) / BEND;
  const across = Math.min(along, RUN) + BEND * Math.sin(angle);
  return {
    x: way === 1 ? LEFT + across : LEFT + RUN - across,
    y: TOP + leg * 2 * BEND + BEND * (1 - Math.cos(angle)),
    way: angle > Math.PI / 2 ? (way === 1 ? -1 : 1) : way,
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
