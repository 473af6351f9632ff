import { boutSteps, playBout, quickRandom, range, startMatch, sum } from '@tableside/rules';
import { seriesOf, winRate } from '@tableside/rules/testing';
import { expect, test } from 'vitest';
import { fairSplit, PHRASES, roughWorth, splitAfter } from '../rules/index.ts';
import { bots } from './bots.ts';
import * as folder from '../index.ts';

const [game] = folder.versions;
const options = game.options.parse({ cards: false });
const opening = game.view(startMatch(game, 3, options, 'seed').state, 1);
const TREASURE = { gold: 2, silver: 14 };
const silver = (count) => ({ silver: count });
const FAIR = [{ gold: 1, silver: 7 }, { gold: 1, silver: 7 }, {}];
const GRAB = [TREASURE, {}, {}];
/** The bot has this much of a treasure worth 20. */
const leaving = (worth) => [{ gold: 2, silver: 14 - worth }, silver(worth), {}];

/** What the bot in seat 1 does about a split with the person in seat 0, who attacked with as much strength. */
function act(shares, { level = 'strong', by = 0, agreed = [], changes = 0, dragon = 0, ...setting } = {}) {
  const attackers = [0, 1].map((seat) => ({ seat, adventurer: 'knight', bonus: 0 }));
  const view = {
    ...opening,
    step: 'negotiate',
    kill: { id: dragon, attackers, wards: [], gains: [{}, {}, {}] },
    negotiation: {
      seats: [0, 1],
      pile: {},
      shares,
      deal: 1,
      agreed,
      changes: [0, changes, 0],
      lastChange: { seat: by },
    },
  };
  const move = bots[level](view, 1, quickRandom(1), { bots: [1, 2], timeLeft: 1, ...setting });
  const changed = move?.type === 'propose' || move?.type === 'shift';
  return changed ? { type: move.type, shares: splitAfter(view.negotiation, move).shares } : move;
}

test.each([
  ['strong', 1, 9],
  ['strong', 0.5, 8],
  ['strong', 0.01, 7],
  ['easy', 1, 8],
  ['easy', 0.01, 5],
])(
  'with a fair share of 10, the least that the %s bot takes with %d of the time left is %i',
  (level, timeLeft, least) => {
    const taken = range(15).filter((worth) => act(leaving(worth), { level, timeLeft }).type === 'agree');
    expect(taken).toEqual(range(15).slice(least));
  },
);

test.each(['easy', 'strong'])('the %s bot never agrees to an empty tray, however worn down', (level) => {
  for (const changes of range(40))
    expect(act(GRAB, { level, changes, timeLeft: 0.01 })?.type).not.toBe('agree');
});

test('it gives a person who waits one stone at each stage, down to its floor', () => {
  const notes = {};
  let shares = FAIR;
  const worths = [0.9, 0.7, 0.69, 0.5, 0.4, 0.25, 0.24].map((timeLeft) => {
    shares = act(shares, { by: 1, agreed: [1], timeLeft, notes })?.shares ?? shares;
    return roughWorth(shares[1]);
  });
  expect(worths).toEqual([10, 9, 9, 8, 8, 7, 7]);
});

test('it gives no ground to someone who was greedy over the last dragon, until they have dealt fairly for a while', () => {
  const notes = {};
  const takesSeven = (dragon) =>
    act(leaving(7), { timeLeft: 0.2, dragon, notes: structuredClone(notes) }).type === 'agree';
  expect(takesSeven(0)).toBe(true);
  act(GRAB, { notes });
  expect(takesSeven(1)).toBe(false);
  for (const dragon of range(7)) act(FAIR, { notes, dragon: dragon + 1 });
  expect(takesSeven(9)).toBe(true);
});

test('it would rather not share a dragon with someone greedy', () => {
  const dragon = { ...opening.dragons[0], strength: 8, visible: TREASURE };
  const attackedBy = (seat) => ({ ...dragon, attackers: [{ seat, adventurer: 'champion', bonus: 0 }] });
  const view = { ...opening, turn: 1, dragons: [attackedBy(0), attackedBy(2), null, null] };
  const notes = {};
  const choice = () => bots.strong(view, 1, quickRandom(1), { notes }).dragon;
  expect(choice()).toBe(0);
  act(GRAB, { notes });
  expect(choice()).toBe(1);
});

test.each([
  ['gold', FAIR, { shares: [{ gold: 2, silver: 5 }, { silver: 9 }, {}] }],
  ['gems', FAIR, { say: 'stands' }],
  ['unfair', FAIR, { shares: [{ gold: 1, silver: 8 }, { gold: 1, silver: 6 }, {}] }],
  ['unfair', [silver(6), { gold: 2, silver: 8 }, {}], { shares: FAIR }],
  ['hurry', FAIR, { say: 'stands' }],
  ['deal', GRAB, { say: 'unfair' }],
])('it answers the phrase "%s" about %j with %j', (phrase, shares, answer) => {
  const agreed = shares === GRAB ? [] : [1];
  expect(act(shares, { agreed, heard: [{ seat: 0, phrase }], notes: {} })).toMatchObject(answer);
});

test('it never calls a split unfair while its agreement to it stands', () => {
  const splits = [FAIR, ...range(15).map(leaving)];
  const answers = splits.flatMap((shares) =>
    Object.keys(PHRASES).map((phrase) =>
      act(shares, { agreed: [1], heard: [{ seat: 0, phrase }], notes: {} }),
    ),
  );
  expect(answers).toContainEqual({ say: 'stands' });
  expect(answers).not.toContainEqual({ say: 'unfair' });
});

test('among themselves, bots of both levels accept the first proposal, which is close to fair', () => {
  const steps = range(6).flatMap((number) =>
    boutSteps(seriesOf(folder, { cards: false }, ['strong', 'easy', 'strong', 'easy']), number),
  );
  const settling = steps.map(({ match }) => match.state).filter(({ negotiation }) => negotiation?.lastChange);
  expect(settling.length).toBeGreaterThan(50);
  for (const { negotiation, kill } of settling) {
    expect(sum(negotiation.changes)).toBe(1);
    fairSplit(negotiation, kill).forEach((fair, seat) =>
      expect(roughWorth(negotiation.shares[seat])).toBeGreaterThanOrEqual(0.899 * roughWorth(fair)),
    );
  }
});

const played = {};
const against = (name) =>
  (played[name] ??= range(30).map((number) =>
    playBout(seriesOf(folder, {}, [name, 'strong', 'strong', 'strong']), number),
  ));

/** These do about as well as a strong bot, so it takes more matches to tell them from luck. */
const CHOOSY = ['jeweller', 'connoisseur', 'wisher'];

test.each(Object.keys(bots.baselines).filter((name) => !CHOOSY.includes(name)))(
  'the %s opponent seldom beats strong bots',
  (name) => {
    expect(against(name).filter(({ winners }) => winners.includes(0)).length).toBeLessThanOrEqual(9);
  },
);

test.each(CHOOSY)(
  'the %s, who picks stones to suit their hoard, wins not much more than a fair share',
  (name) => {
    expect(winRate(seriesOf(folder, {}, [name, 'strong', 'strong', 'strong']), 150)).toBeLessThan(0.38);
  },
);

test.each(['fair', 'easy-going'])('the %s opponent gets smooth deals, and loses few stones', (name) => {
  const bouts = against(name).map(({ rates }) => Object.values(rates));
  const [smooth, lost] = [0, 1].map(
    (rate) => sum(bouts.map((each) => each[rate][0])) / sum(bouts.map((each) => each[rate][1])),
  );
  expect(smooth).toBeGreaterThanOrEqual(0.95);
  expect(lost).toBeLessThan(0.05);
});
