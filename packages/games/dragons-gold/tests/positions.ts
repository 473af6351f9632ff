import { commonPositions, LONG_NAMES, told, type Position } from '@tableside/e2e/position';
import { sizeOf } from '../rules/index.ts';
import { crowding, hoarding, offering, silently } from './plays.ts';

const usual = { game: 'dragons-gold', seats: 4, options: { negotiationSeconds: 300 } };
const largest = { ...usual, seats: 6, names: LONG_NAMES, play: crowding };
const placing = (test) => (view, cues) =>
  view.step === 'place' && view.turn === 0 && cues.at(-1)?.type === 'place' && test(view);
const dividing = (test) => (view) => view.negotiation?.seats.includes(0) && test(view.negotiation, view);
const attackers = ({ dragons }) => dragons.map((dragon) => dragon?.attackers.length ?? 0);
const midGame = placing((view) => view.deck.dragons < 11 && attackers(view).filter(Boolean).length > 1);
const stealing =
  (test) =>
  ({ turn, theft }) =>
    turn === 0 && theft && test(theft);
const holding = (card) => placing((view) => view.hand.includes(card) && !view.dragons.includes(null));

export const positions: Record<string, Position> = {
  first: { ...usual, seats: 3, until: placing(() => true), hints: true },
  place: { ...usual, until: midGame },
  'place-largest': {
    ...largest,
    play: hoarding,
    until: placing((view) => new Set(view.hand).size > 5 && Math.max(...attackers(view)) > 3),
  },
  'light-fingers': {
    ...largest,
    until: holding('light-fingers'),
    press: ['dragons-gold/board:card.light-fingers'],
  },
  recall: {
    ...largest,
    until: placing(
      (view) =>
        view.hand.includes('recall') &&
        view.dragons.some((dragon) => dragon?.attackers.filter(({ seat }) => seat === 0).length > 1),
    ),
    play: undefined,
    press: ['dragons-gold/board:card.recall'],
  },
  drawn: {
    ...usual,
    until: (view, cues) => view.step === 'place' && cues.some(({ cards }) => cards?.length === 3),
  },
  'shifting-dust': {
    ...largest,
    until: holding('shifting-dust'),
    press: ['dragons-gold/board:card.shifting-dust'],
  },
  negotiation: {
    ...usual,
    until: dividing(
      ({ seats, agreed }, { hand }) =>
        seats.length === 3 && agreed.length === 1 && !agreed.includes(0) && hand.length > 1,
    ),
  },
  'negotiation-pair': {
    ...largest,
    play: undefined,
    until: dividing(({ seats, pile }) => seats.length === 2 && sizeOf(pile) === 10),
  },
  'negotiation-largest': {
    ...largest,
    until: dividing(({ seats, pile }) => seats.length === 6 && sizeOf(pile) === 10),
    hints: true,
  },
  'negotiation-one-tray': {
    ...largest,
    play: hoarding,
    until: dividing(
      ({ seats, shares, agreed }, { hand }) =>
        seats.length > 4 && sizeOf(shares[0]) > 8 && agreed.length > 1 && hand.length > 3,
    ),
  },
  'negotiation-shared': {
    ...largest,
    until: dividing(({ seats, pile }) => seats.length === 6 && sizeOf(pile) === 10),
    hints: true,
    sharers: 6,
  },
  deal: {
    ...largest,
    until: (view, cues) =>
      cues.some(({ type, shares }) => type === 'deal' && shares.filter(sizeOf).length > 4),
  },
  loss: { ...usual, play: silently, until: told('vanish') },
  theft: {
    ...largest,
    until: stealing(({ victims, open }) => victims.length === 5 && !open),
    press: ['kit:carryOn'],
  },
  'open-theft': {
    ...largest,
    until: stealing(({ seen }) => seen && Object.keys(seen).length > 5),
    press: ['kit:carryOn'],
  },
  market: { ...largest, play: offering, until: ({ market }) => market?.offers.length === 3 },
  'market-shared': { ...largest, until: ({ market }) => market?.passed.length === 1, sharers: 6 },
  ...commonPositions(usual, largest, midGame, { coached: true, reads: false }),
};
