// Where each space of the path lies: in runs that wind down and fill the water, whatever its size and the path's length.
import { best, range } from '@tableside/kit';

/** In chips: how far a diver's centre is above that of its chip, and how far each reaches from its centre. */
export const DIVER_ABOVE = 0.62;
export const DIVER_REACH = 0.64;
export const CHIP_REACH = 0.54;
/** A space holds a chip and a diver, where two runs are closest. */
const SPACE_HEIGHT = CHIP_REACH + DIVER_ABOVE + DIVER_REACH;
const SPACE_WIDTH = 1.22;
/** How far a run sinks from one end to the other, in chips. */
const SLOPE = 0.14;

const NEARLY = 0.85;

interface Spot {
  x: number;
  y: number;
  /** Which way is deeper here: 1 is to the right. */
  way: 1 | -1;
}

export interface Course {
  /** The width of a chip. */
  size: number;
  /** How many spaces a run has. */
  columns: number;
  /** The centre of each chip, from depth 1. */
  spots: Spot[];
}

/** Given the course that is on show, it keeps that one's shape if it nearly fits, so that a hint does not make divers jump rows. */
export function courseOf(length: number, width: number, height: number, shown?: Course): Course {
  const runsOf = (columns: number): number => Math.ceil(Math.max(1, length) / columns);
  const sizeOf = (columns: number): number =>
    Math.min(
      width / (columns + 0.3) / SPACE_WIDTH,
      height / runsOf(columns) / (SPACE_HEIGHT + SLOPE),
      height / 4.5,
    );
  const [ideal = 1] = best(
    range(Math.max(1, length)).map((index) => index + 1),
    sizeOf,
  );
  const keepsShape = shown?.spots.length === length && sizeOf(shown.columns) > sizeOf(ideal) * NEARLY;
  const columns = keepsShape ? shown.columns : ideal;
  const size = sizeOf(columns);
  const [across, down] = [width / (columns + 0.3), height / runsOf(columns)];
  // Any height to spare makes the runs steeper, up to a point.
  const slope = Math.min(down - SPACE_HEIGHT * size, size / 2);
  const top = (down - SPACE_HEIGHT * size - slope) / 2 + (DIVER_ABOVE + DIVER_REACH) * size;
  const spots = range(length).map((index): Spot => {
    const [run, along] = [Math.floor(index / columns), index % columns];
    const way = run % 2 === 0 ? 1 : -1;
    const x = (along + 0.65) * across;
    const sunk = (slope * along) / Math.max(1, columns - 1);
    return { x: way === 1 ? x : width - x, y: top + run * down + sunk, way };
  });
  return { size, columns, spots };
}

/** A line from the submarine through every spot, which bows outwards at the end of each run. */
export function ropeOf({ spots, size }: Course, from: { x: number; y: number }): string {
  const legs = spots.map(({ x, y, way }, index) => {
    const last = spots[index - 1];
    if (!last)
      return `M${from.x} ${from.y}C${from.x} ${y - size} ${x - size} ${from.y} ${x - size * 0.6} ${y - size * 0.4}L${x} ${y}`;
    const bow = last.way === way ? 0 : last.way * size;
    return `C${last.x + bow} ${last.y} ${x + bow} ${y} ${x} ${y}`;
  });
  return legs.join('');
}
