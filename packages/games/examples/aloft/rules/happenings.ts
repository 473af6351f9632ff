import { at } from '@tableside/rules';
import { membersOf } from './boarding.ts';
import type { Balloon, Fair, Happening } from './model.ts';

/** The fair after one happening. The screens act a turn out with this too, so they cannot disagree with the rules. */
export function after<Whole extends Fair>(fair: Whole, happening: Happening): Whole {
  const { flight, passengers, lift } = at(fair.balloons, happening.balloon);
  const placed = (balloon: Balloon): Balloon[] => fair.balloons.with(happening.balloon, balloon);
  switch (happening.type) {
    case 'board':
      return {
        ...fair,
        balloons: placed({ flight, lift, passengers: [...passengers, ...membersOf(happening)] }),
      };
    case 'leave':
      return { ...fair, discard: [...fair.discard, ...happening.seats.map(() => happening.weight)] };
    case 'fly':
      return fair;
    case 'score': {
      const { flown, bonus } = at(fair.tallies, happening.seat);
      const tally = { flown: [...flown, ...happening.flown], bonus: bonus + happening.bonus };
      return { ...fair, tallies: fair.tallies.with(happening.seat, tally) };
    }
    case 'arrive':
      return {
        ...fair,
        balloons: placed({ flight: flight + 1, lift: happening.lift, passengers: [] }),
        discard: [...fair.discard, ...passengers.map(({ weight }) => weight)],
      };
  }
}
