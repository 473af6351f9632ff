// Ways of playing that lead to the positions that are hardest to draw.
import { bots } from '../bots/bots.ts';
import { sizeOf } from '../rules/index.ts';

/** Everyone sends their weakest to the strongest dragon, which makes the largest negotiations. */
export function crowding(view, seat, random) {
  if (view.step !== 'place' || view.turn !== seat) return bots.strong(view, seat, random);
  const { adventurers } = view.players[seat];
  const strengths = view.dragons.map((dragon) => dragon?.strength ?? 0);
  return {
    type: 'place',
    adventurer: ['magician', 'thief', 'knight', 'champion'].find((kind) => adventurers[kind] === 'active'),
    dragon: strengths.indexOf(Math.max(...strengths)),
  };
}

/** The first seat is given every treasure and plays no card, so that its tray, hoard and hand grow large. */
export function hoarding(view, seat, random) {
  const { negotiation } = view;
  if (!negotiation) return crowding(view, seat, random);
  if (!negotiation.seats.includes(seat) || negotiation.agreed.includes(seat)) return undefined;
  if (sizeOf(negotiation.pile) === 0) return { type: 'agree', deal: negotiation.deal };
  const shares = view.players.map((_, other) => (other === negotiation.seats[0] ? negotiation.pile : {}));
  return { type: 'propose', shares };
}

/** Nobody bargains, so the sand runs out. */
export const silently = (view, seat, random) => (view.negotiation ? undefined : crowding(view, seat, random));

/** At the market, three players make the first seat an offer, and nobody leaves. */
export function offering(view, seat, random) {
  if (!view.market) return bots.strong(view, seat, random);
  if (seat === 0 || seat > 3 || view.market.made > 0) return undefined;
  const give = Object.fromEntries(
    Object.keys(view.hoard)
      .slice(0, seat)
      .map((colour) => [colour, 1]),
  );
  return { type: 'offer', to: 0, give, want: { silver: 1 } };
}
