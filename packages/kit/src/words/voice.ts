import type { Seat } from '@tableside/rules';
import type { Table, Voice } from '../contract.ts';
import { isolated } from './isolated.ts';
import { listed } from './translator.svelte.ts';

/** On a shared device nobody is "you". */
export const voiceOf = ({ players, seat, shared }: Pick<Table, 'players' | 'seat' | 'shared'>): Voice => ({
  seat: shared ? null : seat,
  name: (other) => isolated(players[other]?.name ?? ''),
  bots: players.flatMap(({ bot }, each) => (bot ? each : [])),
});

const person = (voice: Voice, seat: Seat): string => (seat === voice.seat ? 'you' : 'other');

/** The values for a message about a player: `{who, select, you {You won.} other {{name} won.}}` */
export const who = (voice: Voice, seat: Seat): { who: string; name: string } => ({
  who: person(voice, seat),
  name: voice.name(seat),
});

/** The same for a second player in the message. */
export const whom = (voice: Voice, seat: Seat): { whom: string; target: string } => ({
  whom: person(voice, seat),
  target: voice.name(seat),
});

export const namesOf = (voice: Voice, seats: Seat[]): string => listed(seats.map(voice.name));
