import { range, type Random, type Seat } from '@tableside/rules';
import { BONUS, fullDeck, HAND_SIZE, roomOf, without, type Pick, type View } from '../rules/index.ts';

/** A rival likes a heavy animal that fits, and an exact fit most of all, but is far from sure to choose it. */
function guessPick(unseen: number[], rooms: number[], random: Random): Pick {
  let favourite = { weight: 0, balloon: 0, liking: -1 };
  for (const weight of range(HAND_SIZE).map(() => random.pick(unseen))) {
    rooms.forEach((room, balloon) => {
      const points = weight > room ? 0 : weight + (weight === room ? BONUS : 0);
      const liking = (points + 1) * (1 + random.below(100));
      if (liking > favourite.liking) favourite = { weight, balloon, liking };
    });
  }
  return favourite;
}

/** Guesses at what the others choose this turn, from the cards that this seat has not seen. */
export function guessTurns(
  view: View,
  seat: Seat,
  count: number,
  random: Random,
): (Pick & { seat: Seat })[][] {
  const aboard = view.balloons.flatMap(({ passengers }) => passengers.map(({ weight }) => weight));
  const unseen = without(fullDeck(), [...view.hand, ...view.discard, ...aboard]);
  const rooms = view.balloons.map(roomOf);
  const rivals = range(view.chosen.length).filter((other) => other !== seat);
  return range(count).map(() =>
    rivals.map((rival) => ({ ...guessPick(unseen, rooms, random), seat: rival })),
  );
}
