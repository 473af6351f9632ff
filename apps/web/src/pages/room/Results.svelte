<!-- A room's finale, with how the scores went and what can be done next. -->
<script lang="ts">
  import type { RoomProps } from '../../sessions/room-session.svelte.ts';
  import Finale from '../../table/finale/Finale.svelte';
  import type { PacedTable } from '../../table/queue/paced-table.svelte.ts';
  import NextMatch from './NextMatch.svelte';

  let {
    session,
    snapshot,
    table,
    winners,
    match,
  }: RoomProps & { table: PacedTable; winners: number[]; match: number } = $props();
  const reviewed = $derived(table.ui.loadCoach ? (table.seat ?? table.shared?.seats[0] ?? null) : null);
</script>

<Finale {table} {winners}>
  {#snippet chart()}
    {#await import('./ScoreChart.svelte') then { default: ScoreChart }}
      <ScoreChart code={session.code} invite={snapshot.room.invite} {match} />
    {:catch}{/await}
  {/snippet}
  {#snippet next()}<NextMatch {session} {snapshot} tv={table.handsOff} {reviewed} />{/snippet}
</Finale>
