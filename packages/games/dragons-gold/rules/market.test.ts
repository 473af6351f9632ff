import { expect, test } from 'vitest';
import { Cave } from '../tests/cave.ts';

function market() {
  const cave = new Cave().dragon(0, { strength: 4, visible: { gold: 1 } }).player(1, { hoard: { blue: 2 } });
  cave.state.deck.unshift('market');
  return cave.place(0, 'champion');
}
const offer = (to, give, want) => ({ type: 'offer', to, give, want });

test('an offer reaches its two players only, and is numbered per pair (G16)', () => {
  const cave = market();
  const before = cave.view(2);
  cave.play(0, offer(1, { gold: 1 }, { blue: 1 })).play(1, offer(0, { blue: 1 }, {}));
  expect([cave.view(2), cave.heard(2), cave.heard('spectator')]).toEqual([before, [], []]);
  cave.play(0, offer(2, { gold: 1 }, {}));
  expect(cave.view(0).market.offers.map(({ id }) => id)).toEqual([1, 2, 1]);
});

test('a trade is whole, and withdraws what its maker can no longer give (G16)', () => {
  const cave = market()
    .play(0, offer(1, { gold: 1 }, { blue: 2 }))
    .play(0, offer(2, { gold: 1 }, {}));
  expect(cave.refusal(0, { type: 'accept', with: 1, offer: 1 })).toContain('your own');
  cave.play(1, { type: 'pass' }).play(1, { type: 'accept', with: 0, offer: 1 });
  expect([cave.view(0).hoard, cave.view(1).hoard, cave.view(2).market.offers]).toEqual([
    { blue: 2 },
    { gold: 1 },
    [],
  ]);
});

test('asking for what the other lacks is allowed, but they cannot accept (G16)', () => {
  const cave = market().play(0, offer(1, { gold: 1 }, { black: 1 }));
  expect(cave.refusal(1, { type: 'accept', with: 0, offer: 1 })).toContain('do not hold');
  expect(cave.refusal(0, offer(1, { gold: 2 }, {}))).toContain('do not hold');
  expect(cave.refusal(2, { type: 'accept', with: 0, offer: 1 })).toBe(
    cave.refusal(2, { type: 'accept', with: 0, offer: 9 }),
  );
});

test.each([
  [0, 1],
  [1, 0],
])('seat %i may withdraw an offer with seat %i (G16)', (seat, other) => {
  const cave = market()
    .play(0, offer(1, { gold: 1 }, {}))
    .play(seat, { type: 'withdraw', with: other, offer: 1 });
  expect(cave.view(0).market.offers).toEqual([]);
});

test('the market closes on time or when all have passed, and the next dragon is drawn (G16)', () => {
  const passed = market();
  for (const seat of [0, 0, 1, 2]) passed.play(seat, { type: 'pass' });
  for (const cave of [passed, market().timeout()]) {
    expect(cave.view()).toMatchObject({
      step: 'place',
      turn: 1,
      market: null,
      dragons: [{ attackers: [] }, {}, {}, {}],
    });
  }
});
