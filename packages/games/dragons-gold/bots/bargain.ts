import { at, best, type Saying, type Seat, type Setting } from '@tableside/rules';
import {
  coloursOf,
  countOf,
  GEMS,
  ownersOf,
  roughWorth,
  sizeOf,
  stonesOf,
  type Colour,
  type Kill,
  type Move,
  type Negotiation,
  type Phrase,
  type Reply,
  type Stones,
  type View,
} from '../rules/index.ts';
import { Deal, LAST_STAGE, NEARLY } from './deal.ts';
import { grudgeAgainst, observe, type Memory } from './memory.ts';
import { exchanges, mended, moved, toTaste } from './splits.ts';
import { Standing } from './standing.ts';
import type { Appraisal } from './worth.ts';

export interface Temper {
  /** The part of its fair share that it takes at once, and the least that it ever takes. */
  content: number;
  floor: number;
  /** Whether it goes by what stones are worth to its own hoard and a leader's, and not only by their usual prices. */
  choosy: boolean;
}

/** How often it puts a split right before the sand starts to matter. After that, once a stage. */
const FIRST_ANSWERS = 2;
const WISHES: Partial<Record<string, readonly Colour[]>> = { gold: ['gold'], gems: GEMS };

type Act = Move | Saying | undefined;

interface Bargainer {
  view: View & { negotiation: Negotiation; kill: Kill };
  seat: Seat;
  temper: Temper;
  worth: Appraisal;
  memory: Memory;
  setting: Partial<Setting>;
}

const propose = (shares: Stones[]): Move => ({ type: 'propose', shares });

/** One bot's next act in a negotiation. */
export class Bargain {
  readonly #bot: Bargainer;
  readonly #deal: Deal;
  readonly #sitting: NonNullable<Memory['sitting']>;
  readonly #standing: Standing;
  readonly #grudge: number;
  /** It gives no ground to someone whom it has found greedy. */
  readonly #floor: number;

  constructor(bot: Bargainer) {
    const { view, seat, temper, memory, setting } = bot;
    this.#bot = bot;
    this.#deal = new Deal(view.negotiation, view.kill, seat, setting);
    this.#sitting = observe(memory, this.#deal, view.kill.id);
    this.#grudge = grudgeAgainst(memory.grudges, this.#deal.people);
    this.#standing = new Standing(view, seat, memory);
    this.#floor = temper.floor + (NEARLY - temper.floor) * this.#grudge;
  }

  act(): Act {
    return this.#answerPhrase() ?? this.#playCard() ?? (this.#content ? this.#close() : this.#object());
  }

  /** The part of its fair share that it holds out for at a stage. */
  #asks(stage = this.#deal.stage): number {
    const opening = Math.max(this.#bot.temper.content, this.#floor);
    return opening - ((opening - this.#floor) * Math.min(stage, LAST_STAGE)) / LAST_STAGE;
  }

  get #hasAgreed(): boolean {
    return this.#deal.negotiation.agreed.includes(this.#bot.seat);
  }

  get #content(): boolean {
    const { seat } = this.#bot;
    const { lastChange, shares } = this.#deal.negotiation;
    const ownDoing = lastChange?.seat === seat;
    // What it gave because it was asked to, it does not take back.
    const part = ownDoing || this.#sitting.gaveAt > this.#deal.stage ? this.#floor : this.#asks();
    // Bots take each other's splits on trust, so that nobody waits while they haggle.
    const isPersons = this.#deal.people.some((person) => person === lastChange?.seat);
    return this.#deal.complete && this.#deal.has(seat, part) && (!isPersons || this.#suits(shares, part));
  }

  #suits(shares: Stones[], part: number): boolean {
    return !this.#bot.temper.choosy || this.#standing.suits(this.#deal, shares, part);
  }

  /** Opens, or puts the split right for all the bots at once, so that they need not change it after one another. */
  #object(): Act {
    const { seat, temper, worth } = this.#bot;
    const deal = this.#deal;
    const { lastChange, changes } = deal.negotiation;
    if (!lastChange) return propose(temper.choosy ? toTaste(deal, seat, worth) : deal.fairShares);
    const insulted = deal.complete && !deal.has(seat, this.#floor) && deal.people.includes(lastChange.seat);
    const protest = insulted && !this.#hasAgreed && this.#speaksForBots ? this.#say('unfair') : undefined;
    if (protest || at(changes, seat) >= FIRST_ANSWERS + deal.stage) return protest;
    const shares = mended(deal, (each) => (each === seat ? this.#asks() : NEARLY));
    return propose(this.#suits(shares, this.#asks()) ? shares : deal.fairShares);
  }

  /** Agrees, and then coaxes a person who has not. */
  #close(): Act {
    const { negotiation, people, stage, timeLeft } = this.#deal;
    if (!this.#hasAgreed) return { type: 'agree', deal: negotiation.deal };
    const [waiting] = best(
      people.filter((person) => !negotiation.agreed.includes(person)),
      (person) => -this.#deal.surplus(person),
    );
    if (waiting === undefined) return undefined;
    const theirSplit = negotiation.lastChange?.seat === waiting;
    const gift = !theirSplit && stage > this.#sitting.gaveAt ? this.#giveStone(waiting, stage) : undefined;
    return gift ?? (timeLeft <= 0.2 && this.#speaksForBots ? this.#say('hurry') : undefined);
  }

  /** Moves the stone that it wants least to a person's tray, if it can spare one at that stage. */
  #giveStone(to: Seat, stage: number): Move | undefined {
    const { seat, worth } = this.#bot;
    const { shares } = this.#deal.negotiation;
    const spare = coloursOf(at(shares, seat)).filter((colour) =>
      this.#deal.has(seat, this.#asks(stage), moved(shares, colour, seat, to)),
    );
    const [colour] = best(spare, (each) => -worth(stonesOf(each)));
    if (!colour) return undefined;
    this.#sitting.gaveAt = stage;
    return { type: 'shift', colour, from: seat, to };
  }

  #answerPhrase(): Act {
    const deal = this.#deal;
    const heard = this.#bot.setting.heard?.findLast(({ seat }) => deal.people.includes(seat));
    if (!heard || !deal.complete) return undefined;
    const { seat: person, phrase } = heard;
    const wish = WISHES[phrase];
    if (wish) return this.#grantWish(person, wish);
    if (!this.#content) return this.#object() ?? this.#decline();
    if (phrase === 'unfair') {
      if (deal.surplus(person) < 0) return propose(deal.fairShares);
      const stage = Math.max(deal.stage, this.#sitting.gaveAt) + 1;
      return this.#giveStone(person, stage) ?? this.#say('stands', 2);
    }
    return this.#hasAgreed ? this.#say('stands', 2) : this.#close();
  }

  /** Swaps a stone that a person asks for with one of theirs, as evenly as it can. */
  #grantWish(person: Seat, colours: readonly Colour[]): Act {
    const { seat } = this.#bot;
    const deal = this.#deal;
    const { shares, seats } = deal.negotiation;
    const heldBy = (holder: Seat): Colour[] =>
      colours.filter((colour) => countOf(at(shares, holder), colour) > 0);
    if (heldBy(seat).length === 0) {
      const anotherCan = seats.some((other) => !deal.people.includes(other) && heldBy(other).length > 0);
      return anotherCan ? undefined : this.#say('stands', 2);
    }
    const wished = (split: Stones[]): number =>
      colours.reduce((all, each) => all + countOf(at(split, person), each), 0);
    const swaps = exchanges(shares, person, seat, heldBy(seat)).flatMap((swap) => [
      swap,
      ...coloursOf(at(swap, person)).map((second) => moved(swap, second, person, seat)),
    ]);
    const [swap] = best(
      swaps.filter(
        (each) =>
          wished(each) > wished(shares) &&
          deal.has(seat, this.#floor, each) &&
          this.#suits(each, this.#asks()),
      ),
      (each) => -Math.abs(roughWorth(at(each, seat)) - roughWorth(at(shares, seat))),
    );
    return swap ? propose(swap) : this.#decline();
  }

  /** It does not call a split unfair that it has agreed to, or is about to. */
  #decline(): Act {
    return this.#say(this.#content || this.#hasAgreed ? 'stands' : 'unfair', 2);
  }

  #playCard(): Move | undefined {
    const { view, seat } = this.#bot;
    const { hand, hoard, kill, negotiation } = view;
    const threatened =
      ownersOf(kill.attackers, 'thief').some((thief) => thief !== seat) && sizeOf(hoard ?? {}) > 2;
    if (hand?.includes('ward') && threatened && !kill.wards.includes(seat))
      return { type: 'card', card: 'ward' };
    const arranging = this.#deal.people.some((person) => person === negotiation.lastChange?.seat);
    const worthWaiting = arranging && this.#grudge === 0 && this.#deal.has(seat, this.#floor);
    if (hand?.includes('hourglass') && worthWaiting && this.#deal.timeLeft <= 0.1)
      return { type: 'card', card: 'hourglass' };
    return undefined;
  }

  /** Unprompted, only one bot in a negotiation speaks. */
  get #speaksForBots(): boolean {
    return this.#deal.negotiation.seats.find((seat) => !this.#deal.people.includes(seat)) === this.#bot.seat;
  }

  /** Nothing once it has said that often enough. A bot that is given no notes would repeat itself, so it is silent. */
  #say(phrase: Phrase | Reply, times = 1): Saying | undefined {
    const { said } = this.#sitting;
    if (!this.#bot.setting.notes || said.filter((each) => each === phrase).length >= times) return undefined;
    said.push(phrase);
    return { say: phrase };
  }
}
