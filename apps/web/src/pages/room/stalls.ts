// What the top bar offers when the match is being kept waiting.
import type { Order, Snapshot } from '@tableside/protocol';
import { t as tableText } from '../../words/table.ts';
import { nameIn } from './people/people.ts';
import { t } from '../../words/room.ts';

export interface Stall {
  /** An `offer` gives way to a new message. */
  kind: 'stall' | 'offer';
  says: string;
  label: string;
  order: Order;
}

export interface Waiting {
  /** How long the present question, or the pause, has lasted. */
  lasted: 'briefly' | 'a while' | 'too long';
  /** The members whom the game is asking. */
  awaited(): string[];
  longAway: string[];
}

function pauseStall({ room, host }: Snapshot, { lasted }: Waiting): Stall | undefined {
  const resume = { kind: 'stall', label: t('resume'), order: { type: 'resume' } } as const;
  if (host) return { ...resume, says: tableText('paused') };
  if (lasted === 'too long') return { ...resume, says: t('longPause') };
  if (lasted === 'briefly') return undefined;
  const says = t('waitingFor', { name: nameIn(room, room.host) });
  return { kind: 'offer', says, label: t('nudge'), order: { type: 'nudge', member: room.host } };
}

/** For a host whom the table has nudged between matches, or has gone on without. */
export function hostStall({ room, host, member }: Snapshot): Stall | undefined {
  const answer = { kind: 'stall', label: t('here'), order: { type: 'here' } } as const;
  if (host) return room.hostNudged ? { ...answer, says: t('nudged') } : undefined;
  if (member !== room.owner) return undefined;
  return { ...answer, says: tableText('notice.standing-in', { name: nameIn(room, room.host) }) };
}

export function stallOf(snapshot: Snapshot, waiting: Waiting): Stall | undefined {
  const { room, seat, host, clock, member: me } = snapshot;
  const isOrganiser = room.guests.some(({ member, organiser }) => organiser && member === me);
  if (room.status !== 'playing' || (seat === null && !host && !isOrganiser)) return undefined;
  if (room.tournament && (room.paused || room.tournament.finishing)) return undefined;
  if (room.paused) return pauseStall(snapshot, waiting);
  if (seat !== null && room.seats[seat]?.covered)
    return { kind: 'stall', says: t('covered'), label: t('takeBack'), order: { type: 'return' } };
  // In an unhurried room, being away or slow is nothing to remark on.
  if (room.unhurried) return undefined;

  const others = room.seats.filter(({ member, level, covered }) => member !== me && !level && !covered);
  const about = (member: string): { name: string } => ({ name: nameIn(room, member) });
  const cover = (member: string): Pick<Stall, 'label' | 'order'> => ({
    label: t('askForBot'),
    order: { type: 'cover', member },
  });
  const away = others.map(({ member }) => member).filter((member) => waiting.longAway.includes(member));
  const isSlow = waiting.lasted !== 'briefly' && clock?.kind !== 'game';
  const awaited = isSlow || away.length > 0 ? waiting.awaited() : [];
  const slow = isSlow ? others.find(({ member }) => awaited.includes(member))?.member : undefined;
  // Whoever is holding the game up comes before someone who is only away.
  const absent = away.find((member) => awaited.includes(member)) ?? (slow ? undefined : away[0]);
  if (absent) return { kind: 'stall', says: t('away', about(absent)), ...cover(absent) };
  if (!slow) return undefined;
  if (waiting.lasted === 'too long')
    return { kind: 'offer', says: t('noAnswer', about(slow)), ...cover(slow) };
  return {
    kind: 'offer',
    says: t('waitingFor', about(slow)),
    label: t('nudge'),
    order: { type: 'nudge', member: slow },
  };
}
