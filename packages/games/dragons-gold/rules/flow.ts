// The order of play, from a placement through the treasure and the thieves to the next turn.
import { at, best, confide, range, type Seat } from '@tableside/rules';
import { announce, ask, drawFromBag, give, present, type Draft } from './draft.ts';
import type { Cue, MoveOf, State } from './model.ts';
import { ADVENTURERS, attackOf, ownersOf, seatsOf } from './pieces.ts';
import { layDragon } from './setup.ts';
import { countOf, minus, plus, sizeOf, stonesOf, type Stones } from './stones.ts';

const canPlace = (state: State, seat: Seat): boolean =>
  Object.values(at(state.players, seat).adventurers).includes('active');

export function wakeResting({ players }: State, seat: Seat): void {
  const { adventurers } = at(players, seat);
  for (const kind of ADVENTURERS) if (adventurers[kind] === 'resting') adventurers[kind] = 'active';
}

/** A player with nobody left to place gets their resting adventurers back (G6). */
function wakeIfSpent(draft: Draft, seat: Seat): void {
  const { state } = draft;
  if (canPlace(state, seat) || !Object.values(at(state.players, seat).adventurers).includes('resting'))
    return;
  wakeResting(state, seat);
  announce(draft, { type: 'wake', seat });
}

/** Sends an adventurer to a dragon, which dies once the attack matches its strength (G5, G8). */
export function place(draft: Draft, seat: Seat, { adventurer, dragon: lair }: MoveOf<'place'>): void {
  const { state } = draft;
  const dragon = present(state.dragons[lair]);
  dragon.attackers.push({ seat, adventurer, bonus: state.bonus });
  state.bonus = 0;
  at(state.players, seat).adventurers[adventurer] = 'away';
  announce(draft, { type: 'place', seat, adventurer, dragon: lair });
  wakeIfSpent(draft, seat);
  if (attackOf(dragon.attackers) >= dragon.strength) slay(draft, lair);
  else passTurn(draft);
}

/** Goes on to the next player who can place. If none can, a dragon falls; if none is left, the match ends (G6, G7, G17). */
function passTurn(draft: Draft): void {
  const { state } = draft;
  if (state.dragons.every((dragon) => dragon === null)) return ask(draft, 'over');
  const order = state.players.map((_, step) => (state.placer + 1 + step) % state.players.length);
  const next = order.findIndex((seat) => canPlace(state, seat));
  if (next < 0) return slay(draft, weakestLair(state));
  for (const seat of order.slice(0, next)) announce(draft, { type: 'skip', seat });
  state.placer = at(order, next);
  ask(draft, 'place');
}

/** The attacked dragon that is closest to dying (G7). */
function weakestLair({ dragons }: State): number {
  const attacked = range(dragons.length).filter((lair) => dragons[lair]?.attackers.length);
  const weakest = best(attacked, (lair) => {
    const { strength, attackers } = present(dragons[lair]);
    return attackOf(attackers) - strength;
  });
  return at(weakest, 0);
}

export function award(draft: Draft, seat: Seat, stones: Stones): void {
  const { gains } = present(draft.state.kill);
  gains[seat] = plus(at(gains, seat), stones);
  give(draft, seat, stones);
}

/** Adds the hidden treasure, pays a lone attacker or a lone magician, and opens a negotiation for the rest (G8 to G11). */
function slay(draft: Draft, lair: number): void {
  const { state } = draft;
  const { id, strength, attackers, visible, hidden, drawn } = present(state.dragons[lair]);
  const treasure = plus(visible, drawn ?? drawFromBag(draft, hidden));
  const nothingEach = (): Stones[] => state.players.map(() => ({}));
  state.dragons[lair] = null;
  state.kill = { lair, id, attackers, treasure, gains: nothingEach(), lost: {}, wards: [] };
  announce(draft, { type: 'slay', dragon: lair, treasure, exhausted: attackOf(attackers) < strength });

  const seats = seatsOf(attackers);
  const magicians = ownersOf(attackers, 'magician');
  let pile = treasure;
  const claim = (seat: Seat, stones: Stones, reason: 'alone' | 'magician'): void => {
    award(draft, seat, stones);
    pile = minus(pile, stones);
    if (sizeOf(stones) > 0) announce(draft, { type: 'claim', seat, stones, reason });
  };
  if (seats.length === 1) claim(at(seats, 0), pile, 'alone');
  else if (magicians.length === 1) claim(at(magicians, 0), stonesOf('red', countOf(pile, 'red')), 'magician');
  if (sizeOf(pile) === 0) return afterDivision(draft);

  const changes = state.players.map(() => 0);
  state.negotiation = {
    seats,
    pile,
    shares: nothingEach(),
    deal: ++state.deals,
    agreed: [],
    changes,
    lastChange: null,
  };
  ask(draft, 'negotiate');
}

/** Magicians draw a card for each red stone that they got, and then the thieves have their turn (G13, G14). */
export function afterDivision(draft: Draft): void {
  const { state, cues } = draft;
  const { attackers, gains } = present(state.kill);
  state.negotiation = null;
  for (const seat of ownersOf(attackers, 'magician')) {
    const cards = state.cards.splice(0, countOf(at(gains, seat), 'red'));
    at(state.players, seat).hand.push(...cards);
    const outline = { type: 'draw', seat, count: cards.length } as const;
    if (cards.length > 0) cues.push(...confide<Cue>([seat], { ...outline, cards }, outline));
  }
  callThieves(draft, ownersOf(attackers, 'thief'));
}

/** A thief may rob any other attacker who has stones and no ward (G14). */
export function victimsOf({ kill, players }: State, thief: Seat): Seat[] {
  const { attackers, wards } = present(kill);
  return seatsOf(attackers).filter(
    (seat) => seat !== thief && !wards.includes(seat) && sizeOf(at(players, seat).hoard) > 0,
  );
}

/** Asks the first of these thieves who has someone to rob, or sends the attackers home (G14, G15). */
export function callThieves(draft: Draft, waiting: Seat[]): void {
  const { state } = draft;
  const first = waiting.findIndex((thief) => victimsOf(state, thief).length > 0);
  state.theft = first < 0 ? null : { thieves: waiting.slice(first), victim: null };
  if (state.theft) return ask(draft, 'steal');
  const { attackers } = present(state.kill);
  for (const { seat, adventurer } of attackers) at(state.players, seat).adventurers[adventurer] = 'resting';
  for (const seat of seatsOf(attackers)) wakeIfSpent(draft, seat);
  drawDragon(draft);
}

/** Fills the empty lair while there are stones in the bag, or opens the market if that card comes up (G15, G16). */
export function drawDragon(draft: Draft): void {
  const { state } = draft;
  const card = sizeOf(state.bag) > 0 ? state.deck.shift() : undefined;
  if (card === 'market') {
    state.market = { offers: [], made: state.players.map(() => state.players.map(() => 0)), passed: [] };
    announce(draft, { type: 'market-open' });
    return ask(draft, 'market');
  }
  if (card !== undefined) {
    const { lair } = present(state.kill);
    const dragon = layDragon(draft, card);
    state.dragons[lair] = dragon;
    announce(draft, { type: 'arrive', dragon: lair, strength: dragon.strength });
  }
  passTurn(draft);
}
