// How a diver plays. Every diver in an imagined round has a style, whether it is a plan of one's own or a guess at a rival's.

export interface Style {
  /** On the way down it takes nothing above this depth, unless it is about to turn. At Infinity it takes nothing at all. */
  depth: number;
  /** It turns back once it carries this many items, or the air is down to this, or it has less than `margin` to spare. */
  load: number;
  air: number;
  margin: number;
  /** It also turns back at this depth and, if it `follows`, as soon as another diver has. */
  deepest: number;
  follows: boolean;
  /** On the way up it takes items until it carries this many, if it would still have `spare` air to spare. */
  most: number;
  spare: number;
  /** Whether it puts an item down when the air will not last. */
  sheds: boolean;
  /** How often it tosses a coin instead. */
  whim: number;
}

/** What a diver goes by. */
export interface Spot {
  depth: number;
  up: boolean;
  load: number;
  air: number;
  /** How much air the other divers use between two turns. */
  drain: number;
  othersUp: boolean;
}

/** About how much air would be left on getting home with this load. */
const spareWith = (load: number, { depth, air, drain }: Spot): number =>
  air - (depth / Math.max(0.6, 4.4 - load)) * (drain + load);

export const turnsBack = (style: Style, spot: Spot): boolean =>
  spot.load >= style.load ||
  spot.air <= style.air ||
  spot.depth >= style.deepest ||
  (style.follows && spot.othersUp) ||
  spareWith(Math.max(1, spot.load), spot) < style.margin;

export function takes(style: Style, spot: Spot): boolean {
  const { up, load, depth } = spot;
  if (load === 0) return up || depth >= style.depth || (style.depth < Infinity && turnsBack(style, spot));
  if (!up) return depth >= style.depth && load < style.load;
  return load < style.most && spareWith(load + 1, spot) >= style.spare;
}

export const sheds = (style: Style, spot: Spot): boolean =>
  style.sheds && spot.load > 1 && spareWith(spot.load, spot) < 0;

/** Dives to a depth, turns back with the first item, and takes up to `most` on the way, whatever the air. */
export const plainStyle = (depth: number, most: number): Style => ({
  depth,
  load: 1,
  air: -Infinity,
  margin: -Infinity,
  deepest: Infinity,
  follows: false,
  most,
  spare: -Infinity,
  sheds: false,
  whim: 0,
});
