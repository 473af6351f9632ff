import { at, sum, type Random, type Seat } from '@tableside/rules';
import { boardingOf, BONUS, movesOf, type Boarding, type Move, type View } from '../rules/index.ts';
import { guessTurns } from './rivals.ts';

export interface Prospect {
  move: Move;
  /** The points that it should gain on the average rival. Only the difference between two moves means anything. */
  worth: number;
  /** The chance that the animal gets aboard. */
  boards: number;
}

/** How likely a passenger on the ground is to fly, by the turns that follow this one. */
const FLIES_LATER = [0, 0.7, 0.9, 1];
/** How much of its weight an animal is worth if it is kept for later. */
const KEPT = 0.35;

function leadOf({ passengers, flies, fillers }: Boarding, seat: Seat, rivals: number, later: number): number {
  const side = (owner: Seat): number => (owner === seat ? 1 : -1 / rivals);
  const weights = sum(passengers.map((passenger) => passenger.weight * side(passenger.seat)));
  return weights * (flies ? 1 : later) + BONUS * sum(fillers.map(side));
}

/** Tries every move against the same guesses at the others' choices. The best comes first. */
export function prospectsOf(view: View, seat: Seat, guesses: number, random: Random): Prospect[] {
  const moves = movesOf(view, seat);
  if (moves.length === 0) return [];
  const turnsLeft = Math.min(view.turns - view.turn - 1, FLIES_LATER.length - 1);
  const later = at(FLIES_LATER, turnsLeft);
  const lead = (boarding: Boarding): number => leadOf(boarding, seat, view.chosen.length - 1, later);
  const turns = guessTurns(view, seat, guesses, random);

  const prospects = view.balloons.flatMap((balloon, place) => {
    const queues = turns.map((picks) => picks.filter((pick) => pick.balloon === place));
    const leadIfAway = sum(queues.map((queue) => lead(boardingOf(balloon, queue))));
    return moves
      .filter((move) => move.balloon === place)
      .map((move): Prospect => {
        const ends = queues.map((queue) => boardingOf(balloon, [...queue, { seat, weight: move.weight }]));
        const aboard = ends.filter(({ parties }) =>
          parties.some(({ fits, seats }) => fits && seats.includes(seat)),
        );
        return {
          move,
          worth: (sum(ends.map(lead)) - leadIfAway) / guesses - KEPT * later * move.weight,
          boards: aboard.length / guesses,
        };
      });
  });
  return prospects.sort((a, b) => b.worth - a.worth);
}
