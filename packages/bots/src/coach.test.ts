import { findGame, games, quickRandom, range, startMatch } from '@tableside/rules';
import { specimens } from '@tableside/rules/testing';
import { describe, expect, test } from 'vitest';
import { calibrate } from './calibration.ts';
import * as deepSea from './deep-sea/coach.ts';
import * as dots from './dots/coach.ts';
import * as dragonsGold from './dragons-gold/coach.ts';
import { turnOf, weigh } from './review.ts';
import { boutSteps, forecastsOf, strategiesOf } from './tournament.ts';

const COACHES = { dots, 'deep-sea': deepSea, 'dragons-gold': dragonsGold };
const HUNT = { rules: 'hunt', games: 2 };

function bout(id, options, names, number = 0) {
  const game = findGame(games, id);
  return [game, game.options.parse(options), names.map((name) => strategiesOf(game).get(name)), 1, number];
}
const storyOf = (steps, seat) => steps.map(({ before, input, cues }) => turnOf(seat, before, input, cues));

test('a review keeps the three dearest mistakes and the two best choices, in the order of play', () => {
  const margins = [-2, 5, -9, 0.5, -3, 4, -7, 3, -0.5];
  const { decisions, ...totals } = weigh(margins, 1, (worth) => ({ made: { worth }, other: { worth: 0 } }));
  expect([decisions.map(({ margin }) => margin), totals]).toEqual([
    [5, -9, -3, 4, -7],
    { mistakes: 4, cost: 21 },
  ]);
});

describe.each([
  ['dots', HUNT],
  ['deep-sea', {}],
  ['dragons-gold', {}],
])('the coach of %s', (id, options) => {
  const { game, disguise } = specimens.find((specimen) => specimen.game === findGame(games, id));
  const steps = boutSteps(...bout(id, options, ['random', 'strong', 'easy', 'easy']));
  const [careless, careful] = [0, 1].map((seat) => COACHES[id].review(storyOf(steps, seat), seat));

  test('finds more fault with random play than with strong play', () => {
    expect(careless.cost).toBeGreaterThan(careful.cost + 3);
  });

  test('only points at moves that the player could have made', () => {
    expect(careless.decisions.length).toBeGreaterThan(1);
    for (const { step, made, other, margin } of careless.decisions) {
      const { move } = margin > 0 ? made : other;
      if (move.type !== 'agree')
        expect(game.refusal(game.view(steps[step].before.state, 0), 0, move)).toBeUndefined();
    }
  });

  test('says the same whatever the secrets were that the player could not see', () => {
    const random = quickRandom(1);
    const twin = steps.map((step) => ({
      ...step,
      before: { ...step.before, state: disguise(step.before.state, 0, random) },
    }));
    expect(twin).not.toEqual(steps);
    expect(COACHES[id].review(storyOf(twin, 0), 0)).toEqual(careless);
  });
});

describe('at Deep Sea', () => {
  const game = findGame(games, 'deep-sea');
  const start = game.view(startMatch(game, 2, {}, 'seed').state, 0);
  function diving(air, depth, load) {
    const [me, other] = start.divers;
    const divers = [
      { ...me, depth, carried: Array(load).fill([2]) },
      { ...other, home: true },
    ];
    return { ...start, turn: 0, air, divers };
  }

  test('a last breath is read as the dice have it: three places from home with one chip takes a roll of four', () => {
    expect(deepSea.read(diving(0, 3, 1))).toEqual([expect.closeTo(6 / 9, 1), 1]);
    expect(deepSea.read(diving(0, 6, 1))).toEqual([0, 1]);
  });

  test('diving on with little air is a mistake, however the dice then fell', () => {
    const review = (dice) =>
      deepSea.review(
        [
          {
            view: diving(4, 6, 2),
            move: { type: 'roll', turnBack: false },
            cues: [{ type: 'roll', seat: 0, dice, load: 2 }],
          },
        ],
        0,
      );
    const [lucky, unlucky] = [review([3, 3]), review([1, 1])];
    expect(lucky.decisions).toMatchObject([
      { made: { chance: expect.toSatisfy((chance) => chance < 0.2) }, other: { move: { turnBack: true } } },
    ]);
    expect([lucky.decisions, lucky.pips, unlucky.pips]).toEqual([unlucky.decisions, 2, -2]);
  });
});

describe('at Dots', () => {
  const game = findGame(games, 'dots');
  const state = {
    ...startMatch(game, 4, HUNT, 'seed').state,
    turn: 0,
    sets: [
      [1, 2, 3],
      [4, 5, 6, 7],
      [7, 8, 9, 20],
      [7, 10, 11, 4],
    ],
  };

  test('a found number that two players hold is counted once', () => {
    expect(dots.read(game.view(state, 'spectator'))).toEqual([8, 7, 8, 7]);
  });

  test.each([
    [7, 'sure', 1],
    [20, 'miss', 0],
    [12, 'guess', 1 - (12 / 14) ** 3],
  ])('adding %i is a %s', (number, kind, worth) => {
    expect(dots.appraise(game.view(state, 0), 0, { type: 'add', number })).toMatchObject({
      kind,
      worth: expect.closeTo(worth),
    });
  });

  test('in Classic no choice is judged, and each seat opened the games that it won', () => {
    const steps = boutSteps(...bout('dots', { games: 4 }, Array(4).fill('random')));
    const reviews = range(4).map((seat) => dots.review(storyOf(steps, seat), seat));
    expect(reviews.flatMap(({ decisions }) => decisions)).toEqual([]);
    expect(reviews.map(({ opened }) => opened)).toEqual(steps.at(-1).match.state.wins);
  });
});

describe("at Dragon's Gold", () => {
  const game = findGame(games, 'dragons-gold');
  const attackers = ['knight', 'magician'].map((adventurer, seat) => ({ seat, adventurer, bonus: 0 }));
  const view = {
    ...game.view(startMatch(game, 3, game.options.parse({}), 'seed').state, 0),
    kill: { attackers, treasure: { gold: 4 }, gains: [{}, {}, {}] },
    negotiation: { seats: [0, 1], pile: {}, shares: [{ gold: 1 }, { gold: 3 }, {}], agreed: [1], deal: 1 },
  };

  test('each share is set beside the strength that was put in', () => {
    expect(dragonsGold.read(view)).toEqual([
      { seat: 0, treasure: 0.25, strength: 0.75 },
      { seat: 1, treasure: 0.75, strength: 0.25 },
    ]);
  });

  test.each([
    ['a poor deal', 'deal', 'propose', -6],
    ['holding out until the treasure vanished', 'vanish', 'agree', -3],
  ])('%s is a cost', (_, type, better, margin) => {
    const { decisions } = dragonsGold.review([{ view, cues: [{ type }] }], 0);
    expect(decisions).toMatchObject([{ other: { move: { type: better } }, margin: expect.closeTo(margin) }]);
  });
});

test('forecasts are sorted into tenths', () => {
  const forecasts = [
    [0.1, false],
    [0.18, true],
    [1, true],
  ].map(([chance, happened]) => ({ chance, happened }));
  expect(calibrate(forecasts)).toEqual([
    { from: 0.1, count: 2, said: 0.14, happened: 0.5 },
    { from: 0.9, count: 1, said: 1, happened: 1 },
  ]);
});

// `tableside calibrate` does this over 1,000 matches. In so few, only the fuller tenths can be held to seven points.
test.each([
  ['deep-sea', {}, ['strong', 'easy', 'halfway', 'random'], 60],
  ['dots', HUNT, ['strong', 'easy', 'easy', 'random'], 300],
])(
  'the chances given at %s come true about as often as they say',
  { timeout: 300_000 },
  (id, options, names, matches) => {
    const forecasts = range(matches).flatMap((number) =>
      Object.values(forecastsOf(...bout(id, options, names, number))).flat(),
    );
    const tenths = calibrate(forecasts).filter(({ count }) => count >= 200);
    expect(tenths.length).toBeGreaterThan(1);
    for (const { said, happened } of tenths) expect(Math.abs(said - happened)).toBeLessThan(0.07);
  },
);
