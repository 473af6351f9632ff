import {
  at,
  best,
  sum,
  weigh,
  type Choices,
  type Comparison,
  type Seat,
  type Episode,
} from '@tableside/rules';
import {
  coloursOf,
  fairSplit,
  FULL_BAG,
  minus,
  placements,
  roughWorth,
  seatsOf,
  sizeOf,
  stonesOf,
  type Cue,
  type Move,
  type View,
} from '../rules/index.ts';
import { promise } from './place.ts';
import { appraiser } from './worth.ts';

/** In points. The estimates are too rough for less to mean anything. */
const LEAST_MARGIN = 2;
const MEAN_STONE = roughWorth(FULL_BAG) / sizeOf(FULL_BAG);

type CaveTurn = Episode<View, Move, Cue>;

export interface Option {
  /** There is none for letting the time run out. */
  move?: Move;
  /** In points, roughly, to the hoard that the player then had. */
  worth: number;
}

export interface Review extends Choices<Option> {
  /** How much more than average the hidden stones were worth, of the dragons that this seat attacked. */
  hidden: number;
}

function against(made: Option, others: Option[]): Comparison<Option> | undefined {
  const [other] = best(others, ({ worth }) => worth);
  return other && { made, other };
}

/** A negotiation is judged once, as it ends: a deal against the fair split, and a loss against the deal that was refused. */
function compareEnding({ view, cues }: CaveTurn, seat: Seat): Comparison<Option> | undefined {
  const { negotiation, kill } = view;
  if (!kill || !negotiation?.seats.includes(seat)) return undefined;
  const { seats, agreed, deal, shares } = negotiation;
  const worth = appraiser(view);
  const agreeing = { move: { type: 'agree', deal } as const, worth: worth(at(shares, seat)) };
  if (cues.some(({ type }) => type === 'deal')) {
    const fair = fairSplit(negotiation, kill);
    return {
      made: agreeing,
      other: { move: { type: 'propose', shares: fair }, worth: worth(at(fair, seat)) },
    };
  }
  const heldOut = seats.every((other) => agreed.includes(other) === (other !== seat));
  return heldOut && cues.some(({ type }) => type === 'vanish')
    ? { made: { worth: 0 }, other: agreeing }
    : undefined;
}

function compare(turn: CaveTurn, seat: Seat): Comparison<Option> | undefined {
  const { view, move } = turn;
  if (move?.type === 'place') {
    const worth = appraiser(view);
    const option = (each: typeof move): Option => ({ move: each, worth: promise(view, seat, each, worth) });
    const others = placements(view, seat).filter(
      ({ adventurer, dragon }) => adventurer !== move.adventurer || dragon !== move.dragon,
    );
    return against(option(move), others.map(option));
  }
  if (move?.type === 'take') {
    const worth = appraiser(view);
    const option = ({ colour }: Pick<typeof move, 'colour'>): Option => ({
      move: { type: 'take', colour },
      worth: worth(stonesOf(colour)),
    });
    // The stone that was taken is among the others, so taking the best earns no praise.
    return against(
      option(move),
      coloursOf(view.theft?.seen ?? {}).map((colour) => option({ colour })),
    );
  }
  return compareEnding(turn, seat);
}

function hiddenLuck({ view, move, cues }: CaveTurn, seat: Seat): number {
  const slain = cues.find((cue) => cue.type === 'slay');
  const dragon = slain && view.dragons[slain.dragon];
  if (!dragon) return 0;
  const joined = move?.type === 'place' && move.dragon === slain.dragon;
  if (!joined && !seatsOf(dragon.attackers).includes(seat)) return 0;
  const hidden = minus(slain.treasure, dragon.visible);
  return roughWorth(hidden) - sizeOf(hidden) * MEAN_STONE;
}

export const review = (story: CaveTurn[], seat: Seat): Review => ({
  ...weigh(story, LEAST_MARGIN, (turn) => compare(turn, seat)),
  hidden: sum(story.map((turn) => hiddenLuck(turn, seat))),
});
