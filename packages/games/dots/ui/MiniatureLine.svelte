<script lang="ts">
  import type { View } from '../rules/index.ts';
  import Dot from './Dot.svelte';

  let { view, seat }: { view: View; seat: number } = $props();
</script>

<div>
  {#each view.grid[seat] ?? [] as green, column (column)}<Dot
      {green}
      lacking={view.missing?.[seat]?.[column]}
    />{/each}
</div>

<style>
  div {
    --dot: 1.65em;
    display: flex;
    justify-content: space-evenly;
  }
</style>
