import { games } from '@tableside/games';
import { cuesFor, findGame, playOut, quickRandom, startMatch } from '@tableside/rules';
import { expect, test } from 'vitest';
import { perform } from './perform.ts';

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
      const pictures = [from];
      for (const cue of heard) pictures.push(...perform(pictures.at(-1), cue, next).map(({ view }) => view));
      const route = heard.find(({ type }) => type === 'swim')?.route ?? [];
      expect(pictures.map(({ divers }) => divers[from.turn].depth)).toEqual(expect.arrayContaining(route));

      // So nothing jumps when the view itself takes over.
      const { path, divers, air } = pictures.at(-1);
      expect({ path, divers, air }).toEqual({ path: next.path, divers: next.divers, air: next.air });
      const closing = pictures.findIndex(({ cameFrom }) => cameFrom);
      if (closing < 0) continue;
      const { cameFrom, divers: uncounted } = pictures[closing];
      expect(cameFrom.map((index) => pictures[closing - 1].path[index])).toEqual(
        next.path.slice(0, cameFrom.length),
      );
      expect(uncounted.map(({ score }) => score)).toEqual(from.divers.map(({ score }) => score));
      roundEnds += 1;
    }
  }
  expect(roundEnds).toBe(6);
});
