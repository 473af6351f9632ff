import { draftOf } from '@tableside/rules';
import { ensureSame, type Specimen } from '@tableside/rules/specimen';
import { dragonsGold } from '../rules/game.ts';
import { concerns } from '../rules/market.ts';
import type { State } from '../rules/model.ts';
import { ADVENTURERS } from '../rules/pieces.ts';
import { treasureOf } from '../rules/split.ts';
import { draw, FULL_BAG, minus, plus, sizeOf, type Stones } from '../rules/stones.ts';

export const specimen: Specimen<State> = {
  game: dragonsGold,
  options: [{}, { cards: false, market: false, negotiationSeconds: 10 }],
  audit({ bag, lost, dragons, players, negotiation, kill, theft }) {
    const guarded = dragons.flatMap((dragon) => (dragon ? [dragon.visible, dragon.drawn ?? {}] : []));
    const hoards = players.map(({ hoard }) => hoard);
    const all = plus(bag, lost, ...guarded, ...hoards, negotiation ? treasureOf(negotiation) : {});
    ensureSame([sizeOf(all), all], [126, FULL_BAG], 'no stone is lost');

    const settling = (negotiation ?? theft) ? kill!.attackers : [];
    const out = [...dragons.flatMap((dragon) => dragon?.attackers ?? []), ...settling];
    const away = players.flatMap(({ adventurers }, seat) =>
      ADVENTURERS.filter((kind) => adventurers[kind] === 'away').map((kind) => `${seat} ${kind}`),
    );
    const attacking = out.map(({ seat, adventurer }) => `${seat} ${adventurer}`);
    ensureSame(attacking.sort(), away.sort(), 'every adventurer who is away is at a dragon');
  },
  disguise(state, viewer, random) {
    if (state.step === 'over') return state;
    const twin = draftOf(state);
    const redraw = (stones: Stones): Stones => {
      const pool = plus(twin.bag, stones);
      const drawn = draw(pool, sizeOf(stones), random);
      twin.bag = minus(pool, drawn);
      return drawn;
    };
    const peeked = twin.theft?.thieves[0] === viewer ? twin.theft.victim : null;
    twin.players.forEach((player, seat) => {
      if (seat === viewer) return;
      if (seat !== peeked) player.hoard = redraw(player.hoard);
      twin.cards = random.shuffle([...twin.cards, ...player.hand]);
      player.hand = twin.cards.splice(0, player.hand.length);
    });
    for (const dragon of twin.dragons) {
      if (dragon?.drawn && !dragon.scriedBy.some((seat) => seat === viewer))
        dragon.drawn = redraw(dragon.drawn);
    }
    const waiting = random.shuffle(twin.deck.filter((card) => card !== 'market'));
    twin.deck = twin.deck.map((card) => (card === 'market' ? card : waiting.pop()!));
    if (twin.market) {
      twin.market.offers = twin.market.offers.filter(
        (offer) => viewer !== 'spectator' && concerns(offer, viewer),
      );
      twin.market.made = twin.market.made.map((row, from) =>
        row.map((count, to) => (from === viewer || to === viewer ? count : count + random.below(3))),
      );
    }
    return twin;
  },
};
