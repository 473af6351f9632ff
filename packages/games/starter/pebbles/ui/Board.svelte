<script lang="ts">
  import { Choice, Layout, Plate, range, type Table } from '@tableside/kit';
  import { MOST_AT_ONCE, type Cue, type Move, type View } from '../rules/index.ts';
  import Pile from './Pile.svelte';
  import { t } from './text.ts';

  let { table }: { table: Table<View, Move, Cue> } = $props();
</script>

<Layout {table}>
  {#snippet choices()}
    {#if table.prompt.mine}
      {#each range(MOST_AT_ONCE) as less (less)}
        <Choice {table} move={{ type: 'take', count: less + 1 }}>{t('take', { count: less + 1 })}</Choice>
      {/each}
    {/if}
  {/snippet}
  <div class="stack">
    {#each table.view.taken as score, seat (seat)}
      <Plate {table} {seat} {score} active={table.view.turn === seat}><Pile count={score} /></Plate>
    {/each}
  </div>
</Layout>

<style>
  div {
    justify-content: center;
    width: min(100%, 32rem);
    height: 100%;
    margin: auto;
  }
</style>
