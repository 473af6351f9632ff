import type { Person, Room } from '@tableside/protocol';

/** The players whose places somebody could have lost, as all have when the server's address is new. A first lobby has none. */
export function desertedIn(room: Room): Person[] {
  const { status, history, unhurried, tournament, seats, guests } = room;
  if (tournament || (status === 'lobby' && history.length === 0 && !unhurried)) return [];
  const played = history.at(-1)?.players.map(({ member }) => member) ?? [];
  return [...seats, ...guests.filter(({ member }) => played.includes(member))].filter(
    ({ connected }) => !connected,
  );
}
