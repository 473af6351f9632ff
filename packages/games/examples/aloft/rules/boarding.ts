import { sum, type Seat } from '@tableside/rules';
import { WEIGHTS } from './cards.ts';
import type { Balloon, Party, Passenger, Pick } from './model.ts';

export interface Boarding {
  /** Lightest first. */
  parties: (Party & { fits: boolean })[];
  /** Everyone who is aboard afterwards. */
  passengers: Passenger[];
  flies: boolean;
  fillers: Seat[];
}

export const loadOf = ({ passengers }: Balloon): number => sum(passengers.map(({ weight }) => weight));

export const roomOf = (balloon: Balloon): number => balloon.lift - loadOf(balloon);

export const membersOf = ({ seats, weight }: Party): Passenger[] => seats.map((seat) => ({ seat, weight }));

export const queueAt = (picks: Pick[], place: number): Passenger[] =>
  picks.flatMap(({ weight, balloon }, seat) => (balloon === place ? [{ seat, weight }] : []));

/** A5 to A9, for one balloon. */
export function boardingOf(balloon: Balloon, queue: Passenger[]): Boarding {
  const parties: Boarding['parties'] = [];
  let room = roomOf(balloon);
  for (const weight of WEIGHTS) {
    const seats = queue.filter((animal) => animal.weight === weight).map(({ seat }) => seat);
    if (seats.length === 0) continue;
    const fits = weight * seats.length <= room;
    parties.push({ seats, weight, fits });
    if (fits) room -= weight * seats.length;
  }
  const boarded = parties.filter(({ fits }) => fits);
  const passengers = [...balloon.passengers, ...boarded.flatMap(membersOf)];
  return {
    parties,
    passengers,
    flies: room === 0 || (boarded.length < parties.length && passengers.length > 0),
    fillers: room === 0 ? (boarded.at(-1)?.seats ?? []) : [],
  };
}
