import { at, type Seat, type Setting } from '@tableside/rules';
import { fairSplit, roughWorth, sizeOf, type Kill, type Negotiation, type Stones } from '../rules/index.ts';

/** A share counts as fair from this part of what "Fair split" would give. */
export const NEARLY = 0.9;

/** A bot may give ground once each time that the sand falls past one of these. */
const STAGES = [0.7, 0.55, 0.4, 0.25];
export const LAST_STAGE = STAGES.length;

/** A negotiation as one of its negotiators weighs it up. All of it is public. */
export class Deal {
  readonly negotiation: Negotiation;
  readonly fairShares: Stones[];
  readonly timeLeft: number;
  /** The other negotiators who are not Tableside's bots. */
  readonly people: Seat[];
  readonly #fair: number[];

  constructor(
    negotiation: Negotiation,
    kill: Kill,
    seat: Seat,
    { timeLeft, bots = [] }: Partial<Setting> = {},
  ) {
    this.negotiation = negotiation;
    this.fairShares = fairSplit(negotiation, kill);
    this.timeLeft = timeLeft ?? 1;
    this.people = negotiation.seats.filter((other) => other !== seat && !bots.includes(other));
    this.#fair = this.fairShares.map(roughWorth);
  }

  get stage(): number {
    return STAGES.filter((left) => this.timeLeft <= left).length;
  }

  /** Whether every stone is in a tray. */
  get complete(): boolean {
    return sizeOf(this.negotiation.pile) === 0;
  }

  /** What "Fair split" would give this seat, in rough worth. */
  fair(seat: Seat): number {
    return at(this.#fair, seat);
  }

  /** How much more than fair a seat has. It is negative for one who is short. */
  surplus(seat: Seat, shares = this.negotiation.shares): number {
    return roughWorth(at(shares, seat)) - this.fair(seat);
  }

  /** Whether a seat has at least this part of its fair share. */
  has(seat: Seat, part: number, shares = this.negotiation.shares): boolean {
    return roughWorth(at(shares, seat)) >= this.fair(seat) * part - 1e-9;
  }
}
