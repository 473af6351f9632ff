import { BADGES, badgesOf, type Badge } from '@tableside/protocol';
import type { Seat } from '@tableside/rules';
import { getContext, setContext } from 'svelte';

const KEY = Symbol();

type BadgeAt = (seat: Seat) => Badge | undefined;

/** Gives the marks inside this component the badges that their players chose. Call it as the component is set up. */
export function showBadges(bySeat: () => (Badge | undefined)[]): void {
  setContext<BadgeAt>(KEY, (seat) => badgesOf(bySeat())[seat]);
}

/** Where nobody has chosen, each seat has an animal of its own. Call it as a component is set up. */
export function badgesHere(): BadgeAt {
  const chosen = getContext<BadgeAt | undefined>(KEY);
  return (seat) => chosen?.(seat) ?? BADGES[seat];
}
