import { isolated } from '@tableside/kit/shell';
import type { Person, Room } from '@tableside/protocol';

export const peopleOf = ({ seats, guests }: Room): Person[] => [...seats, ...guests];

/** The players whose places somebody could have lost, as all have when the server's address is new. A first lobby has none. */
export function desertedIn(room: Room): Person[] {
  const { status, history, unhurried, tournament, seats, guests } = room;
  if (tournament || (status === 'lobby' && history.length === 0 && !unhurried)) return [];
  const played = history.at(-1)?.players.map(({ member }) => member) ?? [];
  return [...seats, ...guests.filter(({ member }) => played.includes(member))].filter(
    ({ connected }) => !connected,
  );
}

/** A member's name, ready to go in a sentence. */
export const nameIn = (room: Room, member: string | null): string =>
  isolated(peopleOf(room).find((person) => person.member === member)?.name ?? '');
