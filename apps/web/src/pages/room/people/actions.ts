import { isolated } from '@tableside/kit/shell';
import type { Order, Person, Snapshot } from '@tableside/protocol';
import { t } from '../../../words/people.ts';

export interface Action {
  label: string;
  order: Order | 'pass' | 'request' | 'play-here';
  /** It cannot be taken back, so it is asked twice. */
  grave?: boolean;
}

export const kindOf = ({ order }: Action): string => (typeof order === 'string' ? order : order.type);

const offered = (offers: [boolean, Action][]): Action[] =>
  offers.flatMap(([isOffered, action]) => (isOffered ? [action] : []));

/** What someone may do about themselves. On a `shared` device, a seat can leave for a device of its own. */
export function ownActions({ room, seat }: Snapshot, maxSeats: number, shared: boolean): Action[] {
  if (room.tournament) return [];
  const playing = room.status === 'playing';
  const stand: Action = {
    label: playing ? t('standInMatch') : t('stand'),
    order: { type: 'stand', keepResults: true },
    grave: playing,
  };
  return offered([
    [shared, { label: t('moveDevice'), order: 'pass' }],
    [
      seat === null && !playing && room.seats.length < maxSeats,
      { label: t('takeSeat'), order: { type: 'sit' } },
    ],
    [seat !== null, stand],
  ]);
}

/** What this viewer may do about another person. */
export function actionsOn(
  person: Person,
  { room, host, member: me, seat: mySeat }: Snapshot,
  maxSeats: number,
): Action[] {
  const { member } = person;
  const seat = room.seats.find((occupant) => occupant.member === member);
  const playing = room.status === 'playing';
  const canSit = !seat && !playing && !room.tournament && room.seats.length < maxSeats;
  const over = host && member !== me;
  /** A stand-in does nothing to the owner that the owner could not undo. */
  const overForGood = over && member !== room.owner;
  const remove: Action = { label: t('remove'), order: { type: 'remove', member, keepResults: true } };
  if (seat?.level) return host && !playing ? [remove] : [];
  const isRival = playing && member !== me && !!seat && !seat.covered && (host || mySeat !== null);
  const mayBeMine =
    me !== null && mySeat === null && !host && !!seat && !seat.connected && member !== room.owner;
  return offered([
    [
      mayBeMine && !room.tournament,
      { label: t('request.mine', { name: isolated(person.name) }), order: 'request', grave: true },
    ],
    [isRival, { label: t('nudge'), order: { type: 'nudge', member } }],
    [isRival && (host || !room.unhurried), { label: t('askForBot'), order: { type: 'cover', member } }],
    [over && canSit, { label: t('sit'), order: { type: 'sit', member } }],
    [over && !!seat && !playing, { label: t('unseat'), order: { type: 'stand', member, keepResults: true } }],
    [overForGood && !person.connected, { label: t('giveBack'), order: 'pass' }],
    [overForGood && !person.connected && !!seat, { label: t('playHere'), order: 'play-here', grave: true }],
    [over && person.connected, { label: t('makeHost'), order: { type: 'make-host', member }, grave: true }],
    [
      overForGood || (host && person.muted),
      {
        label: person.muted ? t('unmute') : t('mute'),
        order: { type: 'mute', member, muted: !person.muted },
      },
    ],
    [overForGood, { ...remove, grave: true }],
  ]);
}
