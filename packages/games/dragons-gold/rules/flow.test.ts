import { quickRandom } from '@tableside/rules';
import { describe, expect, test } from 'vitest';
import { Cave } from '../tests/cave.ts';
import { dragonsGold } from './game.ts';
import { DRAGONS } from './pieces.ts';
import { sizeOf } from './stones.ts';

const everyone = (seat) => ['champion', 'knight', 'thief', 'magician'].map((kind) => [seat, kind]);
const shared = (visible, ...attackers) => new Cave().dragon(0, { strength: 5, visible }, ...attackers);

describe('set-up and turns', () => {
  test('four dragons are laid out, the market lies under the seventh, and each has a card (G3, G4)', () => {
    const state = dragonsGold.setup(4, dragonsGold.options.parse({}), quickRandom(1));
    expect([state.deck.length, state.deck.indexOf('market'), state.cards.length]).toEqual([15, 7, 20]);
    for (const { id, strength, visible, hidden } of state.dragons)
      expect([strength, sizeOf(visible), hidden]).toEqual(DRAGONS[id]);
    expect(state.players.map(({ hand }) => hand.length)).toEqual([1, 1, 1, 1]);
  });

  test('a plain game has no cards and no market', () => {
    const state = dragonsGold.setup(
      3,
      dragonsGold.options.parse({ cards: false, market: false }),
      quickRandom(1),
    );
    expect([state.deck.includes('market'), state.cards, state.players[0].hand]).toEqual([false, [], []]);
  });

  test('only the player in turn places, and only an active adventurer (G5)', () => {
    const cave = new Cave().dragon(1, {}, [0, 'knight']);
    expect(cave.refusal(0, { type: 'place', adventurer: 'knight', dragon: 0 })).toBe(
      'illegal: Your knight is away.',
    );
    expect(cave.refusal(1, { type: 'place', adventurer: 'knight', dragon: 0 })).toContain('not your turn');
    expect(cave.refusal(0, { type: 'pass' })).toContain('illegal');
  });

  test('resting adventurers wake as soon as none is active (G6)', () => {
    const cave = new Cave().player(0, {
      adventurers: { champion: 'resting', knight: 'resting', thief: 'resting', magician: 'active' },
    });
    expect(cave.place(0, 'magician').view().players[0].adventurers).toEqual({
      champion: 'active',
      knight: 'active',
      thief: 'active',
      magician: 'away',
    });
  });

  test('a player with all four away is skipped, whatever cards they hold (G6)', () => {
    const cave = new Cave().dragon(1, { strength: 11 }, ...everyone(1)).player(1, { hand: ['recall'] });
    expect(cave.place(0, 'thief').view().turn).toBe(2);
  });

  test.each([
    [[12, 11, 11], 1],
    [[13, 13, 12], 2],
  ])('when nobody can place, of strengths %j dragon %i dies (G7)', (strengths, lair) => {
    const cave = new Cave().dragon(3, { strength: 1 });
    for (const seat of [0, 1, 2])
      cave.dragon(seat, { strength: strengths[seat] }, ...everyone(seat).slice(seat === 0 ? 1 : 0));
    cave.place(0, 'champion');
    expect(cave.heard(0)).toContainEqual({
      type: 'slay',
      dragon: lair,
      treasure: { silver: 2 },
      exhausted: true,
    });
    expect(cave.view()).toMatchObject({ step: 'place', turn: lair });
  });

  test('a lone attacker takes all, goes home resting, and a new dragon comes (G8, G9, G15)', () => {
    const cave = new Cave().dragon(0, { strength: 7, hidden: 3 }, [0, 'knight']);
    const [next] = cave.state.deck;
    expect(cave.place(0, 'champion').view()).toMatchObject({ step: 'place', turn: 1 });
    expect(cave.view().players[0]).toMatchObject({
      stones: 5,
      adventurers: { champion: 'resting', knight: 'resting', thief: 'active' },
    });
    expect(cave.view().dragons[0]).toMatchObject({ id: next, attackers: [] });
  });
});

describe('the emptying bag', () => {
  const kill = (bag, hidden) => {
    const cave = new Cave().dragon(0, { strength: 4, hidden });
    Object.assign(cave.state, { bag, deck: [16, 'market'] });
    return cave;
  };

  test('hidden stones are drawn as far as it allows, and no dragon follows (G8, G15)', () => {
    expect(kill({ gold: 2 }, 5).place(0, 'champion').view(0)).toMatchObject({
      bag: 0,
      hoard: { gold: 2, silver: 2 },
      dragons: [null, {}, {}, {}],
    });
  });

  test('one stone is enough for a new dragon (G15)', () => {
    expect(kill({ gold: 3 }, 2).place(0, 'champion').view().dragons[0].visible).toEqual({ gold: 1 });
  });

  test('an empty bag opens no market (G15)', () => {
    const cave = kill({}, 0);
    cave.state.deck.reverse();
    expect(cave.place(0, 'champion').view().step).toBe('place');
  });

  test('the game ends with the last treasure, and a tie is a shared win (G17, G21)', () => {
    const cave = kill({}, 1).player(2, { hoard: { red: 2 } });
    cave.state.dragons.fill(null, 1);
    expect(
      cave
        .place(0, 'champion')
        .view()
        .scores.map(({ total }) => total),
    ).toEqual([2, 0, 2]);
    expect(dragonsGold.status(cave.state)).toEqual({ over: true, winners: [0, 2] });
  });
});

describe('dividing the treasure', () => {
  const negotiating = () => shared({ gold: 2, blue: 1 }, [1, 'knight']).place(0, 'champion');
  const agree = (cave) => ({ type: 'agree', deal: cave.view().negotiation.deal });

  test('a lone magician takes the reds, and draws a card for each (G10, G13)', () => {
    const cave = shared({ red: 2, gold: 1 }, [1, 'magician']).place(0, 'champion');
    expect(cave.view(1)).toMatchObject({ hoard: { red: 2 }, hand: [], negotiation: { pile: { gold: 1 } } });
    cave.settle({ gold: 1 });
    expect(cave.view(1).hand).toHaveLength(2);
    expect(cave.heard(0)).toContainEqual({ type: 'draw', seat: 1, count: 2 });
  });

  test('two magicians bargain for the reds, and only magicians draw for them (G10, G13)', () => {
    const cave = shared({ red: 3 }, [1, 'magician'], [2, 'magician']).place(0, 'champion');
    expect(
      cave
        .settle({ red: 1 }, { red: 2 })
        .view()
        .players.map(({ cards }) => cards),
    ).toEqual([0, 2, 0]);
  });

  test('with no stone left there is no negotiation (G11)', () => {
    expect(shared({ red: 2 }, [1, 'magician']).place(0, 'champion').view().step).toBe('place');
  });

  test('any change withdraws every agreement, within one question (G11)', () => {
    const cave = negotiating().play(0, { type: 'propose', shares: [{ gold: 2 }, { blue: 1 }] });
    const [status, old] = [dragonsGold.status(cave.state), agree(cave)];
    expect(cave.view().negotiation.agreed).toEqual([]);
    cave.play(0, old).play(1, { type: 'shift', colour: 'gold', from: 0, to: 1 });
    expect(cave.view().negotiation).toMatchObject({
      agreed: [],
      shares: [{ gold: 1 }, { gold: 1, blue: 1 }, {}],
      lastChange: { seat: 1, withdrew: [0] },
    });
    expect(cave.refusal(1, old)).toMatch(/^stale/);
    expect(dragonsGold.status(cave.state)).toEqual(status);
  });

  test('there is no deal while a stone is in the pile, and a share may be empty (G11)', () => {
    const cave = negotiating();
    expect(cave.play(0, agree(cave)).play(1, agree(cave)).view().step).toBe('negotiate');
    expect(
      cave
        .settle({}, { gold: 2, blue: 1 })
        .view()
        .players.map(({ stones }) => stones),
    ).toEqual([0, 3, 0]);
  });

  test.each([
    [2, { type: 'shift', colour: 'gold', from: 'pile', to: 0 }, 'Only the attackers'],
    [0, { type: 'shift', colour: 'gold', from: 'pile', to: 2 }, 'Only the attackers'],
    [0, { type: 'shift', colour: 'gold', from: 'pile', to: 0, count: 3 }, 'not enough gold'],
    [0, { type: 'shift', colour: 'gold', from: 1, to: 0 }, 'not enough gold'],
    [0, { type: 'propose', shares: [{ gold: 2 }, { gold: 1 }] }, 'does not hold'],
    [0, { type: 'propose', shares: [{}, {}, { gold: 1 }] }, 'Only the attackers'],
  ])('seat %i may not %j (G11)', (seat, move, message) => {
    expect(negotiating().refusal(seat, move)).toContain(message);
  });

  test('on a timeout the stones leave, but reds, cards and thefts stand (G12)', () => {
    const cave = shared({ red: 1, gold: 3 }, [1, 'magician'], [2, 'thief']).place(0, 'champion');
    cave.play(0, { type: 'shift', colour: 'gold', from: 'pile', to: 0, count: 2 }).timeout();
    expect(cave.view(1)).toMatchObject({
      lost: 3,
      hoard: { red: 1 },
      step: 'steal',
      turn: 2,
      players: [{ stones: 0 }, { cards: 1 }, {}],
    });
  });
});

describe('thieves (G14)', () => {
  const robbery = (hoard, ...attackers) =>
    shared({}, [1, 'knight'], ...attackers)
      .player(1, { hoard })
      .player(2, { hoard: { gold: 9 } })
      .place(0, 'thief');

  test('a blind theft tells its colour to the two players and nobody else', () => {
    const [blue, white] = ['blue', 'white'].map((colour) =>
      robbery({ [colour]: 2 }).play(0, { type: 'rob', victim: 1 }),
    );
    for (const seat of [0, 1])
      expect(blue.heard(seat)[0]).toEqual({ type: 'steal', seat: 0, victim: 1, colour: 'blue' });
    for (const viewer of [2, 'spectator'])
      expect([blue.heard(viewer), blue.view(viewer)]).toEqual([white.heard(viewer), white.view(viewer)]);
  });

  test('only another attacker with stones can be robbed, and a thief may pass', () => {
    expect(robbery({ blue: 1 }).refusal(0, { type: 'rob', victim: 2 })).toContain('cannot rob');
    expect(robbery({}).view().step).toBe('place');
    expect(robbery({ blue: 1 }).play(0, { type: 'pass' }).view(1)).toMatchObject({
      step: 'place',
      hoard: { blue: 1 },
    });
  });

  test('with their magician there, the thief sees the hoard and must choose', () => {
    const cave = robbery({ black: 1, silver: 4 }, [0, 'magician']);
    expect(cave.view(0).theft.seen).toBeNull();
    cave.play(0, { type: 'rob', victim: 1 });
    expect([0, 2].map((seat) => cave.view(seat).theft.seen)).toEqual([{ black: 1, silver: 4 }, null]);
    expect(cave.refusal(0, { type: 'pass' })).toContain('must take');
    expect(cave.refusal(0, { type: 'take', colour: 'gold' })).toContain('no gold');
    expect(cave.play(0, { type: 'take', colour: 'black' }).view(0).hoard).toEqual({ black: 1 });
  });

  test('thieves steal in the order that they were placed, and the turn passes from the last placer', () => {
    const cave = robbery({ blue: 1 }, [2, 'thief']);
    expect(cave.view().turn).toBe(2);
    expect(cave.play(2, { type: 'rob', victim: 1 }).view()).toMatchObject({
      turn: 0,
      theft: { victims: [2] },
    });
    expect(cave.play(0, { type: 'pass' }).view()).toMatchObject({ step: 'place', turn: 1 });
  });
});
