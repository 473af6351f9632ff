import { at, range, type Random } from '@tableside/rules';
import { drawFromBag, type Draft } from './draft.ts';
import type { Dragon, Options, State } from './model.ts';
import { CARD_COPIES, CARDS, DRAGONS, LAIRS, MARKET_DEPTH } from './pieces.ts';
import { FULL_BAG } from './stones.ts';

export function layDragon(draft: Draft, id: number): Dragon {
  const [strength, visible, hidden] = at(DRAGONS, id);
  return {
    id,
    strength,
    visible: drawFromBag(draft, visible),
    hidden,
    drawn: null,
    scriedBy: [],
    attackers: [],
  };
}

/** Shuffles the dragons, lays the first ones, and gives each player four adventurers (G1 to G4). */
export function setup(seats: number, options: Options, random: Random): State {
  const order = random.shuffle(range(DRAGONS.length));
  const deck: State['deck'] = order.slice(LAIRS);
  if (options.market) deck.splice(MARKET_DEPTH, 0, 'market');
  const cards = options.cards ? random.shuffle(range(CARD_COPIES).flatMap(() => CARDS)) : [];
  const state: State = {
    options,
    question: 0,
    timer: 0,
    deals: 0,
    step: 'place',
    placer: random.below(seats),
    bonus: 0,
    bag: FULL_BAG,
    lost: {},
    deck,
    cards,
    dragons: [],
    players: range(seats).map(() => ({
      adventurers: { champion: 'active', knight: 'active', thief: 'active', magician: 'active' },
      hoard: {},
      hand: cards.splice(0, 1),
    })),
    kill: null,
    negotiation: null,
    theft: null,
    market: null,
  };
  state.dragons = order.slice(0, LAIRS).map((id) => layDragon({ state, cues: [], random }, id));
  return state;
}
