import { isolated } from '@tableside/kit/shell';
import type { Person, Room } from '@tableside/protocol';

export const peopleOf = ({ seats, guests }: Room): Person[] => [...seats, ...guests];

/** A member's name, ready to go in a sentence. */
export const nameIn = (room: Room, member: string | null): string =>
  isolated(peopleOf(room).find((person) => person.member === member)?.name ?? '');
