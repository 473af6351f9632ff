import type { Order, Person, Snapshot } from '@tableside/protocol';
import { text } from './text.ts';

export interface Action {
  label: string;
  order: Order | 'pass';
  /** It cannot be taken back, so it is asked twice. */
  grave?: boolean;
}

/** What this viewer may do about a person. */
export function actionsOn(person: Person, { room, host, member: me }: Snapshot, maxSeats: number): Action[] {
  const { member } = person;
  const seat = room.seats.find((occupant) => occupant.member === member);
  const playing = room.status === 'playing';
  const canSit = !seat && !playing && room.seats.length < maxSeats;
  const over = host && member !== me;
  if (seat?.bot) return host && !playing ? [{ label: text.remove, order: { type: 'remove', member } }] : [];
  const offers: [boolean, Action][] = [
    [member === me, { label: text.moveDevice, order: 'pass' }],
    [member === me && canSit, { label: text.takeSeat, order: { type: 'sit' } }],
    [
      member === me && !!seat,
      { label: playing ? text.standInMatch : text.stand, order: { type: 'stand' }, grave: playing },
    ],
    [over && canSit, { label: text.sit, order: { type: 'sit', member } }],
    [over && !!seat && !playing, { label: text.unseat, order: { type: 'stand', member } }],
    [over && !person.connected, { label: text.giveBack, order: 'pass' }],
    [over && person.connected, { label: text.makeHost, order: { type: 'make-host', member } }],
    [
      over,
      {
        label: person.muted ? text.unmute : text.mute,
        order: { type: 'mute', member, muted: !person.muted },
      },
    ],
    [over, { label: text.remove, order: { type: 'remove', member }, grave: true }],
  ];
  return offers.flatMap(([offered, action]) => (offered ? [action] : []));
}
