// Whom an entry gives a reason to come to the table.
import type { Occasion } from '@tableside/protocol';
import type { RoomEvent } from './events.ts';
import { endOf } from './long-clock.ts';
import { isRunning, playingPeople, type RoomState } from './state.ts';
import { expectedPeople } from './timer.ts';

/** The people whose turn it is. */
export const onTurn = (state: RoomState): string[] => (isRunning(state) ? expectedPeople(state) : []);

const each = (members: string[], occasion: Occasion): [string, Occasion][] =>
  members.map((member) => [member, occasion]);

function ofEvent(event: RoomEvent, after: RoomState): [string, Occasion][] {
  const { room, longClock } = after;
  switch (event.type) {
    case 'started': {
      const players = playingPeople(room).map(({ id }) => id);
      return each(players, { kind: room.tournament ? 'round' : 'match' });
    }
    case 'nudged':
      return each([event.member], { kind: 'nudge' });
    case 'reminded':
      return longClock ? each(longClock.members, { kind: 'reminder', due: endOf(longClock) }) : [];
    case 'covered':
      return room.unhurried ? each(event.members, { kind: 'covered' }) : [];
    default:
      return [];
  }
}

/** What an entry means for turns. A move ends its maker's turn, even if the next is theirs too. */
export function occasionsOf(
  before: RoomState,
  event: RoomEvent,
  after: RoomState,
): { ended: string[]; mover: string | undefined; occasions: Map<string, Occasion> } {
  const mover = event.type === 'moved' ? before.room.seats[event.seat] : undefined;
  const [was, is] = [onTurn(before), onTurn(after)];
  const begun = is.filter((id) => id === mover || !was.includes(id));
  return {
    ended: was.filter((id) => id === mover || !is.includes(id)),
    mover,
    occasions: new Map([...ofEvent(event, after), ...each(begun, { kind: 'turn' })]),
  };
}
