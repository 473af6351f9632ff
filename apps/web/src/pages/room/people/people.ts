import { isolated } from '@tableside/kit/shell';
import type { ChatLine, Person, Room } from '@tableside/protocol';

export const peopleOf = ({ seats, guests }: Room): Person[] => [...seats, ...guests];

/** A member's name, ready to go in a sentence. */
export const nameIn = (room: Room, member: string | null): string =>
  isolated(peopleOf(room).find((person) => person.member === member)?.name ?? '');

/** What the writer of a line is called now, if they are still in the room. */
export const writerOf = (line: ChatLine, room: Room): string =>
  peopleOf(room).find(({ member }) => member === line.member)?.name ?? line.name;
