import { illegal, type Refusal, type Seat } from '../game.ts';
import { NUMBERS, type Move, type View } from './model.ts';

export function refusal(view: View, seat: Seat, { number }: Move): Refusal | undefined {
  if (view.turn === null) return illegal('The match is over.');
  if (view.turn !== seat) return illegal('It is not your turn.');
  if (view.numbers?.includes(number)) return illegal(`You already hold ${number}.`);
  return undefined;
}

export function legalMoves(view: View, seat: Seat): Move[] {
  if (view.turn !== seat) return [];
  return NUMBERS.filter((number) => !view.numbers?.includes(number)).map((number) => ({
    type: 'add',
    number,
  }));
}
