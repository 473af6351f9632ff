import { sum, type Seat, type Setting } from '@tableside/rules';
import type { Phrase, Reply, Stones, View } from '../rules/index.ts';
import type { Deal } from './deal.ts';

/** Claiming this part of a treasure beyond a fair share loses all of a bot's trust. */
const OUTRAGE = 0.15;
/** Holding out into this last part of the time counts against someone, whatever their share. */
const BRINK = 0.15;
/** How much of a grudge a fair deal mends. */
const FORGIVENESS = 0.15;

/** What a bot has noticed in the negotiation over one dragon. */
interface Sitting {
  dragon: number;
  /** By seat, for the people in it: their worst behaviour, from 0 to 1. */
  greed: Record<Seat, number>;
  /** The stage at which it last gave ground. */
  gaveAt: number;
  said: (Phrase | Reply)[];
}

/** What a bot keeps in its notes. */
export interface Memory {
  /** By seat: from 0 for someone who has been fair, up to 1 for someone who has been greedy. */
  grudges: number[];
  /** By dragon and then by seat: what each was seen to win. */
  gains: Record<number, Stones[]>;
  sitting: Sitting | null;
}

/** Opens the notes, and turns what was noticed in a negotiation that has ended into grudges. */
export function recall({ players, negotiation, kill }: View, notes: Setting['notes'] = {}): Memory {
  const memory = (notes.memory ??= { grudges: players.map(() => 0), gains: {}, sitting: null }) as Memory;
  if (kill) memory.gains[kill.id] = kill.gains;
  const { sitting, grudges } = memory;
  if (!sitting || (negotiation && kill?.id === sitting.dragon)) return memory;
  memory.grudges = grudges.map((grudge, seat) => {
    const greed = sitting.greed[seat];
    if (greed === undefined) return grudge;
    return greed > 0 ? Math.min(1, grudge + greed) : Math.max(0, grudge - FORGIVENESS);
  });
  memory.sitting = null;
  return memory;
}

function greedOf(deal: Deal, person: Seat): number {
  const { lastChange, agreed, seats } = deal.negotiation;
  const holdsOut = deal.complete && !agreed.includes(person);
  if (holdsOut && deal.timeLeft <= BRINK) return 0.5;
  // They answer for what they took themselves, and for what they sat and waited to be given.
  if (lastChange?.seat !== person && !(holdsOut && deal.stage > 0)) return 0;
  const excess = deal.surplus(person) / sum(seats.map((seat) => deal.fair(seat)));
  return excess < OUTRAGE / 3 ? 0 : Math.min(1, excess / OUTRAGE);
}

export function observe(memory: Memory, deal: Deal, dragon: number): Sitting {
  const sitting = (memory.sitting ??= { dragon, greed: {}, gaveAt: 0, said: [] });
  for (const person of deal.people)
    sitting.greed[person] = Math.max(sitting.greed[person] ?? 0, greedOf(deal, person));
  return sitting;
}

/** The worst that the bot thinks of any of these seats, or 0 if there are none. */
export const grudgeAgainst = (grudges: number[], seats: Seat[]): number =>
  seats.length === 0 ? 0 : Math.max(...seats.map((seat) => grudges[seat] ?? 0));
