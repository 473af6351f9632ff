import { untrack } from 'svelte';
import { person } from '../../sessions/person.svelte.ts';
import type { RoomSession } from '../../sessions/room-session.svelte.ts';

/** Tells the room of the person's badge, when they sit down and when they choose another. Call it as a component is set up. */
export function wearBadge(own: () => RoomSession | undefined): void {
  const badge = $derived(person.me?.badge);
  const seat = $derived(own()?.snapshot?.seat ?? null);
  $effect(() => {
    if (badge === undefined || seat === null) return;
    untrack(() => {
      const worn = own()?.snapshot?.room.seats[seat]?.badge ?? null;
      if (worn !== badge) void own()?.send({ type: 'set-badge', badge });
    });
  });
}
