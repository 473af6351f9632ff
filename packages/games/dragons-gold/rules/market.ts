// The market, where players trade stones in private until all have passed or time is up (G16).
import { at, toOnly, type Seat } from '@tableside/rules';
import { announce, present, transfer, type Draft } from './draft.ts';
import { drawDragon } from './flow.ts';
import type { Cue, MoveOf, Offer } from './model.ts';
import { holds, plus } from './stones.ts';

export const concerns = ({ from, to }: Offer, seat: Seat): boolean => from === seat || to === seat;

export function findOffer(
  offers: Offer[],
  seat: Seat,
  move: MoveOf<'accept' | 'withdraw'>,
): Offer | undefined {
  if (move.with === seat) return undefined;
  return offers.find(
    (offer) => offer.id === move.offer && concerns(offer, seat) && concerns(offer, move.with),
  );
}

function closeOffer({ state, cues }: Draft, cue: Extract<Cue, { offer: Offer }>): void {
  const { offer } = cue;
  const market = present(state.market);
  market.offers = market.offers.filter((other) => other !== offer);
  cues.push(toOnly([offer.from, offer.to], cue));
}

export function makeOffer({ state, cues }: Draft, from: Seat, { to, give, want }: MoveOf<'offer'>): void {
  const { made, offers } = present(state.market);
  at(made, from)[to] = at(at(made, from), to) + 1;
  const id = at(at(made, from), to) + at(at(made, to), from);
  const offer = { id, from, to, give: plus(give), want: plus(want) };
  offers.push(offer);
  cues.push(toOnly([from, to], { type: 'offer', offer }));
}

export function answerOffer(draft: Draft, seat: Seat, move: MoveOf<'accept' | 'withdraw'>): void {
  const market = present(draft.state.market);
  const offer = present(findOffer(market.offers, seat, move));
  if (move.type === 'withdraw')
    return closeOffer(draft, {
      type: 'withdraw',
      offer,
      reason: seat === offer.from ? 'withdrawn' : 'declined',
    });
  transfer(draft, offer.from, offer.to, offer.give);
  transfer(draft, offer.to, offer.from, offer.want);
  closeOffer(draft, { type: 'trade', offer });
  for (const other of market.offers) {
    if (!holds(at(draft.state.players, other.from).hoard, other.give))
      closeOffer(draft, { type: 'withdraw', offer: other, reason: 'lapsed' });
  }
}

export function closeMarket(draft: Draft): void {
  draft.state.market = null;
  announce(draft, { type: 'market-close' });
  drawDragon(draft);
}

export function finishTrading(draft: Draft, seat: Seat): void {
  const { passed } = present(draft.state.market);
  if (passed.includes(seat)) return;
  passed.push(seat);
  announce(draft, { type: 'done', seat });
  if (passed.length === draft.state.players.length) closeMarket(draft);
}
