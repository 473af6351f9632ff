import { at, best, placesBy, sum, type Seat } from '@tableside/rules';
import { BONUS, type Passenger, type Tally } from './model.ts';

interface Load {
  passengers: Passenger[];
  fillers: Seat[];
}

export const scoreOf = ({ flown, bonus }: Tally): number => sum(flown) + bonus;

/** What one flight is worth to one seat. */
export const shareOf = ({ passengers, fillers }: Load, seat: Seat): Tally => ({
  flown: passengers.filter((passenger) => passenger.seat === seat).map(({ weight }) => weight),
  bonus: fillers.includes(seat) ? BONUS : 0,
});

/** A12. */
export const placesOf = (tallies: Tally[]): number[] =>
  placesBy(tallies.length, (among) =>
    best(
      best(among, (seat) => scoreOf(at(tallies, seat))),
      (seat) => at(tallies, seat).flown.length,
    ),
  );
