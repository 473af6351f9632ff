// Ways that people bargain, to try the bots against. All of them place, steal and trade as the strong bot does.
import { at, best, type Bot, type Saying, type Seat, type Setting } from '@tableside/rules';
import {
  coloursOf,
  roughWorth,
  sameSplit,
  treasureOf,
  type Move,
  type Stones,
  type View,
} from '../rules/index.ts';
import { Deal, NEARLY } from './deal.ts';
import { recall } from './memory.ts';
import { playOutsideDeals } from './place.ts';
import { exchanges, moved } from './splits.ts';
import { Standing } from './standing.ts';
import { appraiser } from './worth.ts';

interface Scene {
  deal: Deal;
  seat: Seat;
  view: View;
  notes: Setting['notes'];
}

type Style = (scene: Scene) => Move | Saying | undefined;

function agree({ deal: { negotiation, complete }, seat }: Scene): Move | undefined {
  return complete && !negotiation.agreed.includes(seat)
    ? { type: 'agree', deal: negotiation.deal }
    : undefined;
}

/** Proposes this split whenever it is not on the table, and agrees to it when it is. */
const insist = (scene: Scene, shares: Stones[]): Move | undefined =>
  sameSplit(scene.deal.negotiation, { pile: {}, shares }) ? agree(scene) : { type: 'propose', shares };

const everything = ({ deal, seat }: Scene): Stones[] =>
  deal.fairShares.map((_, other) => (other === seat ? treasureOf(deal.negotiation) : {}));

/** Improves on the fair split one step at a time, for as long as the others keep this part of their shares. */
function squeezed(
  { deal, seat }: Scene,
  part: number,
  liking: (share: Stones) => number,
  swaps: boolean,
  passes: (other: Seat, shares: Stones[]) => boolean = () => true,
): Stones[] {
  const others = deal.negotiation.seats.filter((other) => other !== seat);
  let shares = deal.fairShares;
  for (;;) {
    const options = others.flatMap((other) =>
      (swaps
        ? exchanges(shares, seat, other)
        : coloursOf(at(shares, other)).map((colour) => moved(shares, colour, other, seat))
      ).filter((each) => deal.has(other, part, each) && passes(other, each)),
    );
    const [better] = best(options, (each) => liking(at(each, seat)));
    if (!better || liking(at(better, seat)) <= liking(at(shares, seat))) return shares;
    shares = better;
  }
}

const leaving = (scene: Scene, part: number): Stones[] => squeezed(scene, part, roughWorth, false);

/** The stones that suit it best, among the splits that a strong bot would take if its hoard were as it seems. */
function passable(scene: Scene, part: number): Stones[] {
  const { deal, seat, view, notes } = scene;
  const standing = new Standing(view, seat, recall(view, notes));
  return squeezed(scene, part, appraiser(view), true, (other, shares) =>
    standing.suits(deal, shares, part, other, [seat]),
  );
}

const fair: Style = (scene) =>
  scene.deal.complete && scene.deal.has(scene.seat, NEARLY)
    ? agree(scene)
    : { type: 'propose', shares: scene.deal.fairShares };

/** Tries something until this much of the time is left, and then settles fairly. */
const until =
  (timeLeft: number, style: Style): Style =>
  (scene) =>
    scene.deal.timeLeft > timeLeft ? style(scene) : fair(scene);

const STYLES: Record<string, Style> = {
  fair,
  'easy-going': (scene) => (scene.deal.complete ? agree(scene) : fair(scene)),
  silent: () => undefined,
  patient: until(0.2, () => undefined),
  stubborn: (scene) => insist(scene, scene.deal.fairShares),
  grabber: (scene) => insist(scene, everything(scene)),
  bluffer: until(0.2, (scene) => insist(scene, everything(scene))),
  greedy: (scene) => insist(scene, leaving(scene, 0.5)),
  // It knows the strong bot's floor.
  haggler: until(0.15, (scene) => insist(scene, leaving(scene, 0.65))),
  // It stays just inside what a bot calls fair, and picks the stones that its hoard needs.
  jeweller: until(0.5, (scene) => insist(scene, squeezed(scene, NEARLY, appraiser(scene.view), true))),
  // These two know how a strong bot values a split, and the second its floor too.
  connoisseur: until(0.5, (scene) => insist(scene, passable(scene, NEARLY))),
  miser: until(0.16, (scene) => insist(scene, passable(scene, 0.65))),
  wisher: until(0.75, ({ deal }) => (deal.complete ? { say: 'gems' } : undefined)),
  moaner: until(0.4, ({ deal, notes }) => {
    notes.moaned = !notes.moaned;
    return deal.complete && notes.moaned ? { say: 'unfair' } : undefined;
  }),
};

const opponentOf =
  (style: Style): Bot<View, Move> =>
  (view, seat, random, setting = {}) => {
    const { negotiation, kill } = view;
    const memory = recall(view, setting.notes);
    if (!negotiation || !kill) return playOutsideDeals(view, seat, random, memory);
    if (!negotiation.seats.includes(seat)) return undefined;
    return style({
      deal: new Deal(negotiation, kill, seat, setting),
      seat,
      view,
      notes: setting.notes ?? {},
    });
  };

export const opponents = Object.fromEntries(
  Object.entries(STYLES).map(([name, style]) => [name, { play: opponentOf(style) }]),
);
