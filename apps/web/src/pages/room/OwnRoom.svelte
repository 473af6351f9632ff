<!-- A room on a device that is one person's, or on a television. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { visitTo } from '../../platform/storage/visits.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import type { RoomSession } from '../../sessions/room-session.svelte.ts';
  import { wearBadge } from './badge.svelte.ts';
  import Entrance from './Entrance.svelte';
  import { LiveTable } from './live-table.svelte.ts';
  import { RoomGame } from './room-game.svelte.ts';
  import Room from './Room.svelte';

  let { session, tv }: { session: RoomSession; tv: boolean } = $props();
  const loading = new RoomGame(untrack(() => session));
  const table = $derived.by(() => {
    const { game } = loading;
    return untrack(() => game && session.snapshot && new LiveTable(session, session.snapshot, game, tv));
  });

  onMount(() => session.open());
  $effect(() => table?.follow());
  // The person may have come by a second seat here, on another of their devices.
  $effect(() => {
    if (person.me && visitTo(session.code).guests?.length) untrack(() => session.admission.follow(null));
  });
  wearBadge(() => session);
</script>

<Entrance {session}>
  {#snippet room(snapshot)}<Room {session} {snapshot} {loading} {table} {tv} />{/snippet}
</Entrance>
