import { startMatch } from '@tableside/rules';
import { reviewConformance } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import * as folder from '../index.ts';
import { specimen } from '../tests/specimen.ts';
import * as coach from './coach.ts';

const [game] = folder.versions;
const attackers = ['knight', 'magician'].map((adventurer, seat) => ({ seat, adventurer, bonus: 0 }));
const view = {
  ...game.view(startMatch(game, 3, game.options.parse({}), 'seed').state, 0),
  kill: { attackers, treasure: { gold: 4 }, gains: [{}, {}, {}] },
  negotiation: { seats: [0, 1], pile: {}, shares: [{ gold: 1 }, { gold: 3 }, {}], agreed: [1], deal: 1 },
};

test.each([
  ['a poor deal', 'deal', 'propose', -6],
  ['holding out until the treasure vanished', 'vanish', 'agree', -3],
])('%s is a cost', (_, type, better, margin) => {
  const { decisions } = coach.review([{ view, cues: [{ type }] }], 0);
  expect(decisions).toMatchObject([{ other: { move: { type: better } }, margin: expect.closeTo(margin) }]);
});

reviewConformance(folder, specimen, {}, coach.review);
