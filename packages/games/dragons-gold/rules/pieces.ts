import { sum, type Seat } from '@tableside/rules';

export const ADVENTURERS = ['champion', 'knight', 'thief', 'magician'] as const;
export type Adventurer = (typeof ADVENTURERS)[number];
export type Readiness = 'active' | 'resting' | 'away';

/** What each adventurer adds to an attack (G2). */
export const STRENGTH: Record<Adventurer, number> = { champion: 4, knight: 3, thief: 2, magician: 1 };
export const WHETSTONE_BONUS = 2;

export const CARDS = [
  'whetstone',
  'second-wind',
  'recall',
  'scrying-glass',
  'shifting-dust',
  'light-fingers',
  'hourglass',
  'ward',
] as const;
export type Card = (typeof CARDS)[number];
export const CARD_COPIES = 3;

export const LAIRS = 4;
/** How many of the waiting dragons lie above the market card. */
export const MARKET_DEPTH = 7;

/** Each dragon's strength, visible stones and hidden stones (G3). */
// prettier-ignore
export const DRAGONS: readonly (readonly [number, number, number])[] = [
  [5, 4, 1], [5, 2, 3], [5, 5, 0],
  [6, 3, 3], [6, 5, 1], [6, 1, 5],
  [7, 4, 3], [7, 6, 1], [7, 2, 5],
  [8, 5, 3], [8, 7, 1], [8, 3, 5],
  [9, 6, 3], [9, 8, 1], [9, 2, 7],
  [10, 7, 3], [10, 9, 1], [10, 4, 6],
];

export interface Attacker {
  seat: Seat;
  adventurer: Adventurer;
  /** From whetstones. */
  bonus: number;
}

export const strengthOf = ({ adventurer, bonus }: Attacker): number => STRENGTH[adventurer] + bonus;
export const attackOf = (attackers: readonly Attacker[]): number => sum(attackers.map(strengthOf));

/** The attacking players, in seat order. */
export const seatsOf = (attackers: readonly Attacker[]): Seat[] =>
  [...new Set(attackers.map(({ seat }) => seat))].sort((a, b) => a - b);

/** The players who sent this adventurer, in the order that they did. */
export const ownersOf = (attackers: readonly Attacker[], kind: Adventurer): Seat[] =>
  attackers.filter(({ adventurer }) => adventurer === kind).map(({ seat }) => seat);
