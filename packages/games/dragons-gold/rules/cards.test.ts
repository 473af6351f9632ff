import { expect, test } from 'vitest';
import { dragonsGold } from './game.ts';
import { sizeOf } from './stones.ts';
import { Cave } from '../tests/cave.ts';

const holding = (...hand) => new Cave().player(0, { hand });
const card = (name, target = {}) => ({ type: 'card', card: name, ...target });
const negotiating = (name) => holding(name).dragon(0, { strength: 5 }, [1, 'thief']).place(0, 'knight');

test('a card is public, is used once, and uses up neither the turn nor the question', () => {
  const cave = holding('whetstone');
  const before = dragonsGold.status(cave.state);
  cave.play(0, card('whetstone'));
  expect([cave.heard('spectator'), dragonsGold.status(cave.state)]).toEqual([
    [{ ...card('whetstone'), seat: 0 }],
    before,
  ]);
  expect(cave.refusal(0, card('whetstone'))).toContain('do not hold');
});

test('each card has its time', () => {
  expect(holding('ward').refusal(0, card('ward'))).toContain('while you negotiate');
  expect(negotiating('whetstone').refusal(0, card('whetstone'))).toContain('before you place');
  expect(
    negotiating('ward')
      .player(2, { hand: ['ward'] })
      .refusal(2, card('ward')),
  ).toContain('while you negotiate');
});

test('whetstones add up, for this placement only', () => {
  const cave = holding('whetstone', 'whetstone')
    .dragon(0, { strength: 7 })
    .play(0, card('whetstone'))
    .play(0, card('whetstone'));
  expect(
    cave
      .place(0, 'magician')
      .place(1, 'magician')
      .view()
      .dragons[0].attackers.map(({ bonus }) => bonus),
  ).toEqual([4, 0]);
  expect(cave.place(2, 'magician').view().step).toBe('negotiate');
});

test('second wind wakes the resting', () => {
  const cave = holding('second-wind').player(0, {
    adventurers: { champion: 'resting', knight: 'away', thief: 'resting', magician: 'active' },
  });
  expect(Object.values(cave.play(0, card('second-wind')).view().players[0].adventurers)).toEqual([
    'active',
    'away',
    'active',
    'active',
  ]);
});

test('recall brings one adventurer home, active', () => {
  const cave = holding('recall').dragon(2, {}, [0, 'knight'], [1, 'knight']);
  expect(cave.refusal(0, card('recall', { adventurer: 'thief' }))).toContain('at a dragon');
  const view = cave.play(0, card('recall', { adventurer: 'knight' })).view();
  expect([view.dragons[2].attackers, view.players[0].adventurers.knight]).toEqual([
    [{ seat: 1, adventurer: 'knight', bonus: 0 }],
    'active',
  ]);
});

test('the scrying glass draws the hidden stones once, for its user alone', () => {
  const cave = holding('scrying-glass')
    .player(1, { hand: ['scrying-glass'] })
    .dragon(0, { strength: 4, visible: {}, hidden: 5 });
  const { bag } = cave.view();
  const { scried } = cave.play(0, card('scrying-glass', { dragon: 0 })).view(0).dragons[0];
  expect([sizeOf(scried), cave.view(1).dragons[0].scried]).toEqual([5, null]);
  cave.place(0, 'thief', 1).play(1, card('scrying-glass', { dragon: 0 }));
  expect([cave.view(1).dragons[0].scried, cave.view().bag]).toEqual([scried, bag - 5]);
  expect(cave.place(1, 'champion').view(1).hoard).toEqual(scried);
});

test('shifting dust swaps dragons under their attackers, unless that would kill', () => {
  const cave = holding('shifting-dust')
    .dragon(0, {}, [1, 'champion'], [2, 'magician'])
    .dragon(1, { strength: 5 })
    .dragon(2, { strength: 6, visible: { gold: 1 } });
  expect(cave.refusal(0, card('shifting-dust', { dragons: [1, 0] }))).toContain('would kill');
  expect(cave.refusal(0, card('shifting-dust', { dragons: [1, 1] }))).toContain('two different');
  const { dragons } = cave.play(0, card('shifting-dust', { dragons: [0, 2] })).view();
  expect([dragons[0], dragons[2]]).toMatchObject([
    { strength: 6, visible: { gold: 1 }, attackers: [{}, {}] },
    { strength: 10, attackers: [] },
  ]);
});

test('light fingers take a visible stone, but not the last one or the black diamond', () => {
  const cave = holding('light-fingers')
    .dragon(0, { visible: { red: 1, black: 1 } })
    .dragon(1, { visible: { gold: 1 }, hidden: 3 });
  const lift = (dragon, colour) => card('light-fingers', { dragon, colour });
  expect(cave.refusal(0, lift(0, 'black'))).toContain('black diamond');
  expect(cave.refusal(0, lift(1, 'gold'))).toContain('last visible');
  expect(cave.refusal(0, lift(0, 'gold'))).toContain('visible stone');
  const view = cave.play(0, lift(0, 'red')).view(0);
  expect([view.hoard, view.hand, view.dragons[0].visible]).toEqual([{ red: 1 }, [], { black: 1 }]);
});

test('the hourglass starts the timer again', () => {
  const cave = negotiating('hourglass');
  const before = dragonsGold.status(cave.state);
  expect(dragonsGold.status(cave.play(0, card('hourglass')).state)).toEqual({
    ...before,
    timer: { id: before.timer.id + 1, seconds: 60 },
  });
});

test("a ward keeps this dragon's thieves off", () => {
  expect(negotiating('ward').settle({ silver: 2 }).view().step).toBe('steal');
  expect(negotiating('ward').play(0, card('ward')).settle({ silver: 2 }).view().step).toBe('place');
});
