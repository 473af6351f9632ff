// Ways that people bargain, to try the bots against. All of them place, steal and trade at random.
import { at, best, type Bot, type Saying, type Seat, type Setting } from '@tableside/rules';
import {
  coloursOf,
  randomMove,
  roughWorth,
  sameSplit,
  treasureOf,
  type Move,
  type Stones,
  type View,
} from '../rules/index.ts';
import { Deal, NEARLY } from './deal.ts';
import { exchanges, moved } from './splits.ts';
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
): Stones[] {
  const others = deal.negotiation.seats.filter((other) => other !== seat);
  let shares = deal.fairShares;
  for (;;) {
    const options = others.flatMap((other) =>
      (swaps
        ? exchanges(shares, seat, other)
        : coloursOf(at(shares, other)).map((colour) => moved(shares, colour, other, seat))
      ).filter((each) => deal.has(other, part, each)),
    );
    const [better] = best(options, (each) => liking(at(each, seat)));
    if (!better || liking(at(better, seat)) <= liking(at(shares, seat))) return shares;
    shares = better;
  }
}

const leaving = (scene: Scene, part: number): Stones[] => squeezed(scene, part, roughWorth, false);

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
  moaner: until(0.4, ({ deal, notes }) => {
    notes.moaned = !notes.moaned;
    return deal.complete && notes.moaned ? { say: 'unfair' } : undefined;
  }),
};

const opponentOf =
  (style: Style): Bot<View, Move> =>
  (view, seat, random, setting = {}) => {
    const { negotiation, kill } = view;
    if (!negotiation || !kill) return randomMove(view, seat, random);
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
