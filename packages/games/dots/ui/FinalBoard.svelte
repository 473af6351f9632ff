<!-- The last game's numbers, face up. -->
<script lang="ts">
  import Sets from './Sets.svelte';
  import type { DotsTable } from './table.ts';
  import { t } from './text.ts';

  let { table }: { table: DotsTable } = $props();
  const { results, game, games } = $derived(table.view);
  const last = $derived(results.at(-1));
</script>

<section class="panel">
  <h3>{t('game', { game, games })}</h3>
  <div>
    {#if last}<Sets {table} sets={last.sets} winner={last.winner} />{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--gap);
  }
  h3 {
    text-align: center;
  }
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    container-type: size;
  }
</style>
