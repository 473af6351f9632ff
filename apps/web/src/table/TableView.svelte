<!-- A match: its board, and at its end the finale. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Finale from './finale/Finale.svelte';
  import type { PacedTable } from './queue/paced-table.svelte.ts';

  interface Props {
    table: PacedTable;
    /** For the finale: how the scores went, and what can be done next. */
    chart?: Snippet;
    next?: Snippet;
  }
  let { table, chart, next }: Props = $props();
</script>

{#if table.winners && !table.finalBoard && !table.scene}
  <Finale {table} winners={table.winners} {chart} {next} />
{:else}
  <table.ui.Board {table} />
{/if}
