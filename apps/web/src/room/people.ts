import type { Person, Room } from '@tableside/protocol';
import { isolated } from '../language/isolated.ts';

export const peopleOf = ({ seats, guests }: Room): Person[] => [...seats, ...guests];

/** A member's name, ready to go in a sentence. */
export const nameIn = (room: Room, member: string | null): string =>
  isolated(peopleOf(room).find((person) => person.member === member)?.name ?? '');
