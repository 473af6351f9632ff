<!-- What ties a table's page to its tournament: the way back, the organiser's notices, and the call to the next table. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { redirect } from '../../../platform/router.svelte.ts';
  import type { PacedTable } from '../../../table/queue/paced-table.svelte.ts';
  import { t } from '../../../words/tournament.ts';
  import { attend } from './attend.svelte.ts';

  /** The match's last scene is put away after this long, so that the finale comes by itself. */
  const SCENE_MS = 8000;

  let {
    session,
    snapshot,
    code,
    table,
    tv,
  }: RoomProps & { code: string; table: PacedTable | undefined; tv: boolean } = $props();
  const back = $derived(tv ? `t/${code}/wall` : `t/${code}`);
  const label = $derived(t(tv ? 'toWall' : 'toStandings'));
  const lastScene = $derived(!!table?.winners && !!table.scene && !table.finalBoard);

  untrack(() => tv || attend(session, code));

  $effect(() => {
    if (snapshot.room.status === 'lobby') redirect(back);
  });
  $effect(() => {
    const timer = lastScene ? setTimeout(() => table?.carryOn(), SCENE_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<button
  class={['button quiet icon', { yields: session.announcement }]}
  aria-label={label}
  title={label}
  onclick={() => redirect(back)}
>
  <Trophy />
</button>

<style>
  @media (--tall) {
    .yields {
      display: none;
    }
  }
</style>
