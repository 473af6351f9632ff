<script lang="ts">
  import { cluesOf, type View } from '../rules/index.ts';
  import Dot from './Dot.svelte';
  import Sign from './warm/Sign.svelte';

  let { view, seat }: { view: View; seat: number } = $props();
  const latest = $derived(cluesOf(view, seat).at(-1));
</script>

<div>
  {#each view.grid[seat] ?? [] as green, column (column)}<Dot
      {green}
      lacking={view.missing?.[seat]?.[column]}
    />{/each}
  {#if view.warm}
    {#key latest?.number}
      <Sign number={latest?.number} mark={latest ? (latest.warm ? 'warm' : 'cold') : 'open'} />
    {/key}
  {/if}
</div>

<style>
  div {
    --dot: 1.65em;
    --sign: 1.5em;
    --sign-height: 1.65em;
    display: flex;
    justify-content: space-evenly;
  }
</style>
