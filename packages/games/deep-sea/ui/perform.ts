import { at, type Shot } from '@tableside/kit';
import type { Cue, DiverView, RoundSummary, View } from '../rules/index.ts';
import type { Picture } from './table.ts';

const STROKE_MS = 210;
const HOP_MS = 340;

/** The lost chips sink and the path closes up, and only then are the chips that came home counted. */
function endRound(view: Picture, { opener }: RoundSummary, next: View): Shot<Picture>[] {
  const stopped = { ...view, turn: null };
  const counted = { view: next, ms: 0 };
  if (!opener) return [{ view: stopped, ms: 900 }, counted];
  const cameFrom = view.path.flatMap((item, index) => (item.length > 0 ? index : []));
  const divers = view.divers.map((diver) => (diver.home ? diver : { ...diver, depth: 0, carried: [] }));
  return [
    { view: stopped, ms: 700 },
    { view: { ...stopped, path: next.path, cameFrom, divers }, ms: 1400 },
    counted,
  ];
}

export function perform(before: Picture, cue: Cue, next: View): Shot<Picture>[] {
  // A replay's values are by position, so they would be wrong while items move.
  const view: Picture = {
    ...before,
    tumbling: undefined,
    secrets:
      cue.type === 'take' || cue.type === 'drop' || cue.type === 'round-end' ? undefined : before.secrets,
  };
  if (cue.type === 'round-end') return endRound(view, cue.summary, next);
  const diver = at(view.divers, cue.seat);
  const step = (ms: number, changes: Partial<Picture>, own: Partial<DiverView> = {}): Shot<Picture> => ({
    ms,
    view: { ...view, turn: cue.seat, divers: view.divers.with(cue.seat, { ...diver, ...own }), ...changes },
  });
  switch (cue.type) {
    case 'breathe':
      return [step(500, { air: cue.air })];
    case 'turn-back':
      return [step(500, {}, { heading: 'up' })];
    case 'roll':
      return [step(500, { lastRoll: cue, tumbling: true }), step(250, { lastRoll: cue })];
    case 'swim': {
      const strokes = cue.route.map((depth, index) => {
        const hops = Math.abs(depth - (cue.route[index - 1] ?? diver.depth)) > 1;
        return step(hops ? HOP_MS : STROKE_MS, {}, { depth });
      });
      return [...strokes, step(strokes.length > 0 ? 0 : 400, {}, { depth: cue.route.at(-1) ?? diver.depth })];
    }
    case 'home':
      return [step(400, {}, { home: true })];
    case 'take':
      return [
        step(450, { path: view.path.with(cue.depth - 1, []) }, { carried: [...diver.carried, cue.item] }),
      ];
    case 'drop':
      return [
        step(
          450,
          { path: view.path.with(cue.depth - 1, cue.item) },
          { carried: diver.carried.toSpliced(cue.index, 1) },
        ),
      ];
    case 'pass':
      return [];
  }
}
