import type { Seat } from '@tableside/rules/basics';
import { isolated } from '../text.ts';
import type { Table, TablePlayer, Voice } from './contract.ts';

export const voiceOf = ({ players, seat }: { players: TablePlayer[]; seat: Seat | null }): Voice => ({
  seat,
  name: (other) => isolated(players[other]?.name ?? ''),
});

/** A player as the subject of a sentence in the past tense. */
export const who = (voice: Voice, seat: Seat): string => (seat === voice.seat ? 'You' : voice.name(seat));
export const whom = (voice: Voice, seat: Seat): string => (seat === voice.seat ? 'you' : voice.name(seat));

/** Why this viewer cannot make a move now, in the server's own words. */
export function whyNot<View, Move>(
  table: Pick<Table<View, Move>, 'view' | 'seat' | 'blocked'>,
  refusal: (view: View, seat: Seat, move: Move) => { message: string } | undefined,
  move: Move,
): string | undefined {
  return table.seat === null
    ? 'You are watching.'
    : (table.blocked ?? refusal(table.view, table.seat, move)?.message);
}
