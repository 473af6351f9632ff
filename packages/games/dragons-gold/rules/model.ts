import type { Seat } from '@tableside/rules';
import type { Adventurer, Attacker, Card, Readiness } from './pieces.ts';
import type { Score } from './score.ts';
import type { Colour, Stones } from './stones.ts';

/** Keeps the market's state small, whatever a program sends. */
export const MAX_OFFERS_PER_PAIR = 20;

export interface Options {
  negotiationSeconds: number;
  cards: boolean;
  market: boolean;
}

/** Where a stone under negotiation lies. */
export type Place = Seat | 'pile';

export interface CardMove {
  type: 'card';
  card: Card;
  adventurer?: Adventurer;
  dragon?: number;
  dragons?: [number, number];
  colour?: Colour;
}

export type Move =
  | { type: 'place'; adventurer: Adventurer; dragon: number }
  | { type: 'shift'; colour: Colour; from: Place; to: Place; count?: number }
  | { type: 'propose'; shares: Stones[] }
  | { type: 'agree'; deal: number }
  | { type: 'rob'; victim: Seat }
  | { type: 'take'; colour: Colour }
  | { type: 'offer'; to: Seat; give: Stones; want: Stones }
  | { type: 'accept'; with: Seat; offer: number }
  | { type: 'withdraw'; with: Seat; offer: number }
  | CardMove
  | { type: 'pass' };

export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;
export type Activity = 'place' | 'negotiate' | 'steal' | 'market' | 'over';

export interface Split {
  pile: Stones;
  /** By seat. */
  shares: Stones[];
}

export interface Negotiation extends Split {
  seats: Seat[];
  /** Names this split. Every change makes a new one. */
  deal: number;
  agreed: Seat[];
  /** How often each seat has changed the split. */
  changes: number[];
  lastChange: { seat: Seat; withdrew: Seat[] } | null;
}

export interface Offer {
  /** Counted per pair of players, so that it tells nothing of other pairs (G16). */
  id: number;
  from: Seat;
  to: Seat;
  give: Stones;
  want: Stones;
}

/** The dragon whose treasure is being settled, or the last one that was. */
export interface Kill {
  lair: number;
  /** Index into DRAGONS. */
  id: number;
  attackers: Attacker[];
  treasure: Stones;
  /** By seat: what each has had from this dragon. */
  gains: Stones[];
  /** What left the game when time ran out. */
  lost: Stones;
  wards: Seat[];
}

export interface Dragon {
  id: number;
  strength: number;
  visible: Stones;
  hidden: number;
  /** The hidden stones, once a scrying glass has drawn them. */
  drawn: Stones | null;
  scriedBy: Seat[];
  attackers: Attacker[];
}

interface Player {
  adventurers: Record<Adventurer, Readiness>;
  hoard: Stones;
  hand: Card[];
}

export interface State {
  options: Options;
  question: number;
  timer: number;
  deals: number;
  step: Activity;
  /** Who is placing, or who placed last. */
  placer: Seat;
  /** From the whetstones played this turn. */
  bonus: number;
  bag: Stones;
  lost: Stones;
  deck: (number | 'market')[];
  cards: Card[];
  dragons: (Dragon | null)[];
  players: Player[];
  kill: Kill | null;
  negotiation: Negotiation | null;
  /** The first thief is stealing now. `victim` is set while an open thief looks at a hoard. */
  theft: { thieves: Seat[]; victim: Seat | null } | null;
  /** `made[a][b]` counts the offers from a to b. */
  market: { offers: Offer[]; made: number[][]; passed: Seat[] } | null;
}

export interface DragonView extends Pick<Dragon, 'id' | 'strength' | 'visible' | 'hidden' | 'attackers'> {
  /** Not empty once the hidden stones are out of the bag. */
  scriedBy: Seat[];
  /** The hidden stones, for those who have scried them. */
  scried: Stones | null;
}

export interface View {
  options: Options;
  step: Activity;
  turn: Seat | null;
  bonus: number;
  bag: number;
  lost: number;
  /** Dragons still to come, and how many of them come before the market (null once it has been held). */
  deck: { dragons: number; marketIn: number | null };
  dragons: (DragonView | null)[];
  players: { adventurers: Record<Adventurer, Readiness>; stones: number; cards: number }[];
  hoard: Stones | null;
  hand: Card[] | null;
  kill: Kill | null;
  negotiation: Negotiation | null;
  theft: { victims: Seat[]; open: boolean; victim: Seat | null; seen: Stones | null } | null;
  market: { offers: Offer[]; passed: Seat[]; made: number } | null;
  scores: Score[] | null;
  /** Only in a replay with everything revealed. */
  secrets?: { hoards: Stones[]; hands: Card[][] };
}

export type Cue =
  | { type: 'place'; seat: Seat; adventurer: Adventurer; dragon: number }
  | { type: 'wake'; seat: Seat }
  | { type: 'skip'; seat: Seat }
  | { type: 'slay'; dragon: number; treasure: Stones; exhausted: boolean }
  | { type: 'claim'; seat: Seat; stones: Stones; reason: 'alone' | 'magician' }
  | { type: 'shift'; seat: Seat; colour: Colour; count: number; from: Place; to: Place; withdrew: Seat[] }
  | { type: 'propose'; seat: Seat; withdrew: Seat[] }
  | { type: 'agree'; seat: Seat }
  | { type: 'deal'; shares: Stones[] }
  | { type: 'vanish'; stones: Stones }
  | { type: 'draw'; seat: Seat; count: number; cards?: Card[] }
  | { type: 'peek'; seat: Seat; victim: Seat }
  | { type: 'steal'; seat: Seat; victim: Seat; colour?: Colour }
  | { type: 'spare'; seat: Seat }
  | { type: 'arrive'; dragon: number; strength: number }
  | { type: 'market-open' }
  | { type: 'offer' | 'trade'; offer: Offer }
  /** An offer lapses when its maker no longer holds what it gives. */
  | { type: 'withdraw'; offer: Offer; reason: 'declined' | 'withdrawn' | 'lapsed' }
  | { type: 'done'; seat: Seat }
  | { type: 'market-close' }
  | (CardMove & { seat: Seat });
