import { cuesFor, findGame, games, playOut, quickRandom, startMatch } from '@tableside/rules';
import { expect, test } from 'vitest';
import { choreograph, depthsOf, sceneOf } from './scene.ts';

const game = findGame(games, 'deep-sea');
const viewOf = ({ state }) => game.view(state, 'spectator');

test('the pictures between two views swim space by space, and arrive at the second', () => {
  let roundEnds = 0;
  for (const seed of [1, 2, 3]) {
    const players = Array(4).fill(game.randomMove);
    for (const { before, match, cues } of playOut(
      startMatch(game, 4, {}, `${seed}`),
      players,
      quickRandom(seed),
    )) {
      const [from, next, heard] = [viewOf(before), viewOf(match), cuesFor(cues, 'spectator')];
      const scenes = choreograph(sceneOf(from), heard, next).map(({ scene }) => scene);
      const route = heard.find(({ type }) => type === 'swim')?.route ?? [];
      expect(scenes.map(({ divers }) => divers[from.turn].depth)).toEqual(expect.arrayContaining(route));

      // So nothing jumps when the view itself takes over.
      const last = scenes.findLast((scene) => scene.closing) ?? scenes.at(-2);
      if (!last) continue;
      const closed = last.closing ? last.path.filter((item) => item.length > 0) : last.path;
      expect(closed).toEqual(next.path);
      expect(last.divers.map(({ score }) => score)).toEqual(next.divers.map(({ score }) => score));
      if (last.closing) expect(depthsOf(last).at(-1)).toBe(next.path.length);
      roundEnds += Number(last.closing === true);
    }
  }
  expect(roundEnds).toBe(6);
});
