// Where each space of the path lies: in runs that wind down and fill the water, whatever its size and the path's length.
import { best, range } from '@tableside/kit';

/** A space is this many chips high, which leaves a diver room above its chip. */
const SPACE_HEIGHT = 1.75;
const SPACE_WIDTH = 1.22;
/** The part of the water's height that goes into the runs' slope. */
const SLOPE = 0.22;

interface Spot {
  x: number;
  y: number;
  /** Which way is deeper here: 1 is to the right. */
  way: 1 | -1;
}

export interface Course {
  /** The width of a chip. */
  size: number;
  /** The centre of each chip, from depth 1. */
  spots: Spot[];
}

export function courseOf(length: number, width: number, height: number): Course {
  const runsOf = (columns: number): number => Math.ceil(Math.max(1, length) / columns);
  const sizeOf = (columns: number): number =>
    Math.min(
      width / (columns + 0.3) / SPACE_WIDTH,
      height / (runsOf(columns) + SLOPE) / SPACE_HEIGHT,
      height / 4.5,
    );
  const [columns = 1] = best(
    range(Math.max(1, length)).map((index) => index + 1),
    sizeOf,
  );
  const size = sizeOf(columns);
  const [across, down] = [width / (columns + 0.3), height / (runsOf(columns) + SLOPE)];
  const spots = range(length).map((index): Spot => {
    const [run, along] = [Math.floor(index / columns), index % columns];
    const way = run % 2 === 0 ? 1 : -1;
    const x = (along + 0.65) * across;
    const sunk = (SLOPE * along) / Math.max(1, columns - 1);
    return { x: way === 1 ? x : width - x, y: (run + 0.5 + sunk) * down + size * 0.33, way };
  });
  return { size, spots };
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
