import { at, sum, type Seat, type Viewer } from '@tableside/rules';
import { victimsOf } from './flow.ts';
import { concerns } from './market.ts';
import type { Dragon, DragonView, State, View } from './model.ts';
import { score, type Score } from './score.ts';
import { sizeOf } from './stones.ts';
import { stealsOpenly } from './theft.ts';

export const scoresOf = (state: State): Score[] => score(state.players.map((player) => player.hoard));

export function turnOf({ step, placer, theft }: State): Seat | null {
  return step === 'place' ? placer : (theft?.thieves[0] ?? null);
}

function dragonView(dragon: Dragon, viewer: Viewer): DragonView {
  const { id, strength, visible, hidden, attackers, scriedBy } = dragon;
  const scried = viewer !== 'spectator' && scriedBy.includes(viewer) ? dragon.drawn : null;
  return { id, strength, visible, hidden, attackers, scriedBy, scried };
}

function theftView(state: State, viewer: Viewer): View['theft'] {
  if (!state.theft || !state.kill) return null;
  const thief = at(state.theft.thieves, 0);
  const { victim } = state.theft;
  return {
    victims: victim === null ? victimsOf(state, thief) : [victim],
    open: stealsOpenly(state.kill, thief),
    victim,
    seen: victim !== null && viewer === thief ? at(state.players, victim).hoard : null,
  };
}

function marketView({ market }: State, viewer: Viewer): View['market'] {
  if (!market) return null;
  if (viewer === 'spectator') return { offers: [], passed: market.passed, made: 0 };
  const offers = market.offers.filter((offer) => concerns(offer, viewer));
  return { offers, passed: market.passed, made: sum(at(market.made, viewer)) };
}

export function view(state: State, viewer: Viewer): View {
  const own = viewer === 'spectator' ? null : at(state.players, viewer);
  const marketIn = state.deck.indexOf('market');
  return {
    options: state.options,
    step: state.step,
    turn: turnOf(state),
    bonus: state.bonus,
    bag: sizeOf(state.bag),
    lost: sizeOf(state.lost),
    deck: { dragons: state.deck.length - (marketIn < 0 ? 0 : 1), marketIn: marketIn < 0 ? null : marketIn },
    dragons: state.dragons.map((dragon) => dragon && dragonView(dragon, viewer)),
    players: state.players.map(({ adventurers, hoard, hand }) => ({
      adventurers,
      stones: sizeOf(hoard),
      cards: hand.length,
    })),
    hoard: own?.hoard ?? null,
    hand: own?.hand ?? null,
    kill: state.kill,
    negotiation: state.negotiation,
    theft: theftView(state, viewer),
    market: marketView(state, viewer),
    scores: state.step === 'over' ? scoresOf(state) : null,
  };
}

export function reveal(state: State): View {
  const seen = view(state, 'spectator');
  return {
    ...seen,
    dragons: state.dragons.map(
      (dragon) => dragon && { ...dragonView(dragon, 'spectator'), scried: dragon.drawn },
    ),
    market: seen.market && { ...seen.market, offers: state.market?.offers ?? [] },
    secrets: {
      hoards: state.players.map(({ hoard }) => hoard),
      hands: state.players.map(({ hand }) => hand),
    },
  };
}
