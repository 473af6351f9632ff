<!-- A match: its board, and at its end the finale. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PacedTable } from './queue/paced-table.svelte.ts';

  let { table, finale }: { table: PacedTable; finale: Snippet<[winners: number[]]> } = $props();
</script>

{#if table.winners && !table.finalBoard && !table.scene}
  {@render finale(table.winners)}
{:else}
  <table.ui.Board {table} />
{/if}
