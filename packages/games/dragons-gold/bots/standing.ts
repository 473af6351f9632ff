// A split as it looks to someone who knows their own hoard, and has watched what the others won.
import { at, best, range, type Seat } from '@tableside/rules';
import { plus, type Stones, type View } from '../rules/index.ts';
import type { Deal } from './deal.ts';
import type { Memory } from './memory.ts';
import { appraisalOf, prospects } from './worth.ts';

/** Someone who is not ahead may gain this many times as much from a split as the leader may. */
const LENIENCE = 2;

export class Standing {
  /** Who seems to be ahead. */
  readonly leaders: Seat[];
  readonly #seat: Seat;
  /** By seat. The others' are only what they were seen to win, since thefts and trades are secret. */
  readonly #hoards: Stones[];

  constructor({ players, hoard }: View, seat: Seat, { gains }: Memory) {
    const seats = range(players.length);
    const seen = (each: Seat): Stones => plus(...Object.values(gains).map((bySeat) => at(bySeat, each)));
    this.#seat = seat;
    this.#hoards = seats.map((each) => (each === seat ? (hoard ?? {}) : seen(each)));
    this.leaders = best(seats, (each) => prospects(at(this.#hoards, each), seats.length));
  }

  /** What its share of a split is worth to a seat's hoard. */
  worthTo(seat: Seat, shares: Stones[]): number {
    return appraisalOf(at(this.#hoards, seat), this.#hoards.length)(at(shares, seat));
  }

  /** Whether a split gives this seat that part of what the fair one is worth to it, and no person much more than theirs. */
  suits(deal: Deal, shares: Stones[], part: number, seat = this.#seat, people = deal.people): boolean {
    const gainOf = (each: Seat): number => this.worthTo(each, shares) - this.worthTo(each, deal.fairShares);
    const slack = (1 - part) * Math.max(0, this.worthTo(seat, deal.fairShares)) + 1e-9;
    const mayGain = (person: Seat): number => slack * (this.leaders.includes(person) ? 1 : LENIENCE);
    return gainOf(seat) >= -slack && people.every((person) => gainOf(person) <= mayGain(person));
  }
}
