// What is on screen lags the view, so that a turn can be watched. This works out the pictures in between.
import { at, type Seat } from '@tableside/rules/basics';
import { worthOf, type Cue, type DiverView, type RoundSummary, type View } from '@tableside/rules/deep-sea';

export const LOW_AIR = 8;

export type Beat = 'breathe' | 'turn' | 'roll' | 'search';

export interface Scene extends Pick<
  View,
  'round' | 'air' | 'path' | 'divers' | 'lastRoll' | 'turn' | 'secrets'
> {
  beat: Beat | null;
  /** The diver who is leaping over another. */
  hopping?: Seat;
  /** The items from this index on are sinking to their places. */
  sunkFrom?: number;
  /** The blanks are gone, and the rest slide up. */
  closing?: boolean;
  /** How many rounds have been seen to end. */
  ended: number;
}

export interface Shot {
  scene: Scene;
  ms: number;
}

export function sceneOf(view: View): Scene {
  const diver = view.divers[view.turn ?? -1];
  const mayTurn = diver?.heading === 'down' && diver.depth > 0;
  const beat = view.step === 'over' ? null : view.step === 'roll' && mayTurn ? 'turn' : view.step;
  return { ...view, beat, ended: view.rounds.length };
}

function roundEnd(scene: Scene, { home, stacks, opener }: RoundSummary, next: View): Shot[] {
  const divers = scene.divers.map((diver, seat) => {
    const chips = home.find((arrival) => arrival.seat === seat)?.chips;
    return chips
      ? { ...diver, carried: [], banked: [...diver.banked, ...chips], score: diver.score + worthOf(chips) }
      : diver;
  });
  const flipped: Scene = { ...scene, divers, turn: null, beat: null, ended: scene.ended + 1 };
  if (!opener) return [{ scene: flipped, ms: 0 }];
  const sunk = {
    ...flipped,
    path: [...scene.path, ...stacks],
    sunkFrom: scene.path.length,
    divers: divers.map((diver) => ({ ...diver, carried: [] })),
  };
  const closed = { ...sunk, closing: true, divers: next.divers };
  return [
    { scene: flipped, ms: 1600 },
    { scene: sunk, ms: stacks.length > 0 ? 1500 : 0 },
    { scene: closed, ms: 1200 },
  ];
}

function shotsOf(scene: Scene, cue: Cue, next: View): Shot[] {
  if (cue.type === 'round-end') return roundEnd(scene, cue.summary, next);
  const diver = at(scene.divers, cue.seat);
  const shot = (ms: number, changes: Partial<Scene>, own: Partial<DiverView> = {}): Shot => ({
    ms,
    scene: {
      ...scene,
      hopping: undefined,
      turn: cue.seat,
      divers: scene.divers.with(cue.seat, { ...diver, ...own }),
      ...changes,
    },
  });
  switch (cue.type) {
    case 'breathe':
      return [shot(500, { beat: 'breathe', air: cue.air })];
    case 'turn-back':
      return [shot(500, { beat: 'turn' }, { heading: 'up' })];
    case 'roll':
      return [shot(550, { beat: 'roll', lastRoll: cue })];
    case 'swim':
      return cue.route.map((depth, index) => {
        const hops = Math.abs(depth - (cue.route[index - 1] ?? diver.depth)) > 1;
        return shot(hops ? 340 : 200, { hopping: hops ? cue.seat : undefined }, { depth });
      });
    case 'home':
      return [shot(300, {}, { home: true })];
    case 'take':
      return [
        shot(
          450,
          { beat: 'search', path: scene.path.with(cue.depth - 1, []) },
          { carried: [...diver.carried, cue.item] },
        ),
      ];
    case 'drop':
      return [
        shot(
          450,
          { beat: 'search', path: scene.path.with(cue.depth - 1, cue.item) },
          { carried: diver.carried.toSpliced(cue.index, 1) },
        ),
      ];
    case 'pass':
      return [];
  }
}

/** The pictures that lead from one scene to the next view, which is the last of them. */
export function choreograph(from: Scene, cues: Cue[], next: View): Shot[] {
  const shots: Shot[] = [];
  for (const cue of cues)
    shots.push(...shotsOf(shots.at(-1)?.scene ?? { ...from, secrets: undefined }, cue, next));
  return [...shots, { scene: sceneOf(next), ms: 0 }];
}

/** The depth at which each item of the path is drawn. */
export function depthsOf({ path, closing }: Scene): number[] {
  let depth = 0;
  return path.map((item, index) => (closing ? (depth += Number(item.length > 0)) : index + 1));
}
