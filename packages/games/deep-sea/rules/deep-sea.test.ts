import { cuesFor, quickRandom, range } from '@tableside/rules';
import { rigged } from '@tableside/rules/testing';
import { describe, expect, test } from 'vitest';
import { deepSea } from './game.ts';
import { valuesOf } from './model.ts';
import { places, verdict } from './verdict.ts';

const item = (...levels) => levels.map((level) => ({ level, value: level * 4 - 1 }));
const line = (length) => range(length).map(() => item(1));
const items = (count) => range(count).map(() => item(2));

function sea(divers, rest = {}) {
  const state = deepSea.setup(divers.length, {}, quickRandom(1));
  return {
    ...state,
    turn: 0,
    path: line(20),
    divers: divers.map((diver, seat) => ({ ...state.divers[seat], ...diver })),
    ...rest,
  };
}
const refusal = (state, move, seat = state.turn) =>
  deepSea.refusal(deepSea.view(state, seat), seat, move)?.message;
function apply(state, move, dice = [1, 1]) {
  expect(refusal(state, move)).toBeUndefined();
  return deepSea.apply(state, { seat: state.turn, move }, rigged(dice[0] - 1, dice[1] - 1));
}
const roll = (state, dice, turnBack = false) => apply(state, { type: 'roll', turnBack }, dice).state;
const pass = (state) => apply({ ...state, step: 'search' }, { type: 'pass' }).state;
const seen = (state) => deepSea.view(state, 'spectator');

describe('set-up', () => {
  test('four levels of eight, each value twice, and 25 air (S1, S2, S5)', () => {
    const { path, air, divers } = deepSea.setup(4, {}, quickRandom(3));
    for (const level of [1, 2, 3, 4]) {
      const values = path.slice(level * 8 - 8, level * 8).map(([chip]) => chip.value);
      expect(values.sort((a, b) => a - b)).toEqual(valuesOf(level).flatMap((value) => [value, value]));
    }
    expect([valuesOf(1), valuesOf(4), air]).toEqual([[0, 1, 2, 3], [12, 13, 14, 15], 25]);
    expect(divers[3]).toEqual({ depth: 0, heading: 'down', home: false, carried: [], banked: [] });
  });

  test('S3, F2: lifting a chip shows its level and nothing of its value, even to its carrier', () => {
    const lift = (value) => {
      const { state, cues } = apply(
        sea([{ depth: 1 }, {}], { step: 'search', path: [[{ level: 1, value }], item(1)] }),
        { type: 'take' },
      );
      return JSON.stringify([deepSea.view(state, 0), cues]);
    };
    expect(lift(0)).toBe(lift(3));
    expect(lift(0)).not.toContain('value');
  });

  test('any diver may be first (S4)', () => {
    expect(new Set(range(60).map((seed) => deepSea.setup(6, {}, quickRandom(seed)).turn)).size).toBe(6);
  });
});

describe('a turn', () => {
  test('each item costs one air, a stack too (S6)', () => {
    expect(pass(sea([{ depth: 1 }, { depth: 2, carried: [item(1, 2, 3), item(1)] }])).air).toBe(23);
  });

  test('a diver turns before the dice roll, once, and never in the submarine (S7)', () => {
    const { state, cues } = apply(sea([{ depth: 9 }, {}]), { type: 'roll', turnBack: true });
    expect(state.divers[0]).toMatchObject({ depth: 7, heading: 'up' });
    expect(cuesFor(cues, 0).map(({ type }) => type)).toEqual(['turn-back', 'roll', 'swim']);
    expect(roll(sea([{ depth: 9, heading: 'up' }, {}]), [1, 1], true).divers[0]).toMatchObject({
      depth: 7,
      heading: 'up',
    });
    expect(refusal(sea([{}, {}]), { type: 'roll', turnBack: true })).toContain('submarine');
  });

  test('a diver with no free space below is turned back as the turn starts (S7)', () => {
    expect(pass(sea([{ depth: 20 }, { depth: 19 }])).divers[1].heading).toBe('up');
  });

  test('the load is subtracted, and other divers are skipped (S8, S9)', () => {
    const state = roll(sea([{ depth: 3, carried: items(1) }, { depth: 4 }, { depth: 5 }]), [2, 2]);
    expect([state.divers[0].depth, state.lastRoll]).toEqual([
      8,
      { seat: 0, dice: [2, 2], load: 1, steps: 3 },
    ]);
  });

  test('two divers never share the last space (S9)', () => {
    expect(roll(sea([{ depth: 8 }, { depth: 10 }], { path: line(10) }), [2, 3]).divers[0].depth).toBe(9);
  });

  test('nobody moves past the end of a shortened path (S9)', () => {
    expect(roll(sea([{}, {}], { path: line(3) }), [3, 3]).divers[0].depth).toBe(3);
  });

  test.each([[[1, 1]], [[3, 3]]])(
    'reaching or passing the submarine with %j gets a diver back in (S9)',
    (dice) => {
      const state = roll(sea([{ depth: 3, heading: 'up' }, { depth: 1 }, {}, { home: true }]), dice);
      expect([state.divers[0], state.turn]).toMatchObject([{ depth: 0, home: true }, 1]);
    },
  );

  test('a diver who is home takes no more turns (S9)', () => {
    expect(pass(sea([{ depth: 2 }, { home: true }, { depth: 3 }])).turn).toBe(2);
  });

  test('with the path fully occupied, divers in the submarine are home at once (S9)', () => {
    const state = pass(roll(sea([{}, {}, {}], { path: line(1) }), [2, 2]));
    expect(state).toMatchObject({ turn: 0, step: 'roll', arrivals: [1, 2], lastRoll: { seat: 0 } });
    expect(state.divers[0].heading).toBe('up');
  });

  test('a diver who cannot move may still search (S10)', () => {
    const state = roll(sea([{ depth: 5, carried: items(3) }, {}]), [1, 1]);
    expect(state).toMatchObject({
      turn: 0,
      step: 'search',
      lastRoll: { steps: 0 },
      divers: [{ depth: 5 }, {}],
    });
  });

  test('taking leaves a blank, and the diver chooses what to put on one (S10)', () => {
    const taken = apply(sea([{ depth: 2, carried: [item(3, 4)] }, {}], { step: 'search' }), {
      type: 'take',
    }).state;
    expect([seen(taken).path[1], seen(taken).divers[0].carried]).toEqual([[], [[3, 4], [1]]]);
    const again = { ...taken, turn: 0, step: 'search' };
    const dropped = seen(apply(again, { type: 'drop', item: 0 }).state);
    expect([dropped.path[1], dropped.divers[0].carried]).toEqual([[3, 4], [[1]]]);
    expect(refusal(again, { type: 'take' })).toContain('nothing here');
    expect(refusal(again, { type: 'drop', item: 2 })).toContain('do not carry');
    expect(refusal({ ...again, path: line(5) }, { type: 'drop', item: 0 })).toContain('blank');
  });

  test('with nothing to choose the search is skipped (S10)', () => {
    expect(roll(sea([{}, {}], { path: [[], [], item(1)] }), [1, 1])).toMatchObject({ turn: 1, step: 'roll' });
  });

  test('moves out of turn or out of step are refused', () => {
    expect(refusal(sea([{}, {}]), { type: 'pass' })).toContain('Roll');
    expect(refusal(sea([{}, {}]), { type: 'pass' }, 1)).toContain('not your turn');
    expect(refusal(sea([{ depth: 1 }, {}], { step: 'search' }), { type: 'roll', turnBack: false })).toContain(
      'already',
    );
  });
});

describe('the end of a round', () => {
  test('the turn that empties the air is played, and getting home in it is safe (S11, S13)', () => {
    const gasping = pass(sea([{ depth: 9 }, { depth: 2, heading: 'up', carried: items(3) }], { air: 2 }));
    expect(gasping).toMatchObject({ air: 0, round: 1, turn: 1, step: 'roll' });
    const state = seen(roll(gasping, [3, 3]));
    expect(state).toMatchObject({ round: 2, air: 25, rounds: [{ air: 0, home: [{ seat: 1 }] }] });
    expect(state.divers[1]).toMatchObject({ score: 21, carried: [] });
  });

  test('lost chips sink in stacks of three, and the deepest diver opens (S12, S15)', () => {
    const divers = [
      { depth: 12, carried: [item(2), item(3)] },
      { depth: 6, carried: [item(1), item(2)] },
    ];
    const state = seen(pass(sea(divers, { air: 0 })));
    expect(state.path.slice(20)).toEqual([[1, 2, 2], [3]]);
    expect([state.turn, state.rounds[0].opener]).toEqual([0, { seat: 0, reason: 'deepest' }]);
  });

  test('carried stacks are broken up, stacks on the path stay, and none exceeds three (S12)', () => {
    const divers = [{ depth: 1, carried: [item(1), item(2, 3, 4), item(4, 4, 4)] }, { depth: 2 }];
    expect(seen(pass(sea(divers, { air: 0, path: [item(1, 1), item(2)] }))).path).toEqual([
      [1, 1],
      [2],
      [1, 2, 3],
      [4, 4, 4],
      [4],
    ]);
  });

  test('blanks close up, and a diver who drowned empty-handed leaves no gap (S12, S14)', () => {
    const state = pass(
      sea([{ depth: 1 }, { depth: 4 }], { air: 0, path: [item(1), [], item(2), [], item(3)] }),
    );
    expect(seen(state).path).toEqual([[1], [2], [3]]);
  });

  test('banked chips cost no air and no steps (S13)', () => {
    const next = roll(
      sea([{ depth: 1, heading: 'up', carried: [item(1, 2, 3)] }, { home: true }], { arrivals: [1] }),
      [1, 1],
    );
    expect(next.divers[0].banked).toHaveLength(3);
    expect(roll(next, [1, 1])).toMatchObject({ air: 25, lastRoll: { seat: 0, load: 0, steps: 2 } });
  });

  test('if all got home, the last to arrive opens (S15)', () => {
    const state = roll(
      sea([{ home: true }, { depth: 1, heading: 'up' }], { arrivals: [0], turn: 1 }),
      [1, 1],
    );
    expect([state.turn, state.rounds[0].opener]).toEqual([1, { seat: 1, reason: 'last-home' }]);
  });
});

describe('the end of the game', () => {
  test('after round 3 the board stands as it was played (S16, S18)', () => {
    const divers = [
      { depth: 2, carried: items(1) },
      { home: true, carried: [item(3)] },
    ];
    const state = pass(sea(divers, { air: 0, round: 3, arrivals: [1], path: [item(1), []] }));
    expect(seen(state)).toMatchObject({
      step: 'over',
      turn: null,
      path: [[1], []],
      divers: [{ depth: 2, carried: [[2]] }, { score: 11 }],
    });
    expect(deepSea.status(state)).toEqual({ over: true, winners: [1] });
  });

  test('a round that leaves no chip ends the game, but a lost chip is still a chip (S16)', () => {
    const last = (diver, rest) =>
      sea([{ depth: 1, heading: 'up', carried: items(1), ...diver }, { home: true }], {
        arrivals: [1],
        path: [[]],
        ...rest,
      });
    expect(roll(last(), [1, 1])).toMatchObject({ step: 'over', round: 1 });
    expect(pass(last({}, { air: 0 }))).toMatchObject({ step: 'roll', round: 2, path: [items(1)[0]] });
  });

  const chips = (...values) => ({
    banked: values.map((value) => ({ level: Math.floor(value / 4) + 1, value })),
  });
  test.each([
    ['the higher level', [chips(14, 6), chips(10, 10)], [0]],
    ['more chips of that level', [chips(8, 7, 5), chips(10, 10)], [1]],
    ['nothing: lower levels do not count', [chips(12, 8), chips(12, 4, 4), chips(15)], [0, 1]],
    ['only the tied players', [chips(10, 10), chips(11, 5, 4), chips(15)], [0]],
    ['nothing, when nobody banked', [chips(), chips()], [0, 1]],
  ])('a tie is decided by %s (S17)', (_, divers, winners) => {
    expect(verdict(divers).winners).toEqual(winners);
  });
});

test('the deepest chips part the leaders, and other equal scores share a place (S17)', () => {
  const chips = (...pairs) => ({ banked: pairs.map(([level, value]) => ({ level, value })) });
  const [shallow, deep] = [chips([2, 4], [2, 4]), chips([3, 8])];
  expect(places([shallow, chips([4, 15]), deep, chips()])).toEqual([2, 1, 2, 4]);
  expect(places([shallow, deep, chips()])).toEqual([2, 1, 3]);
});
