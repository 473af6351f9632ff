<script lang="ts">
  import { reading, type Cell } from './cells.ts';
  import Sign from './Sign.svelte';

  let { cells, label }: { cells: Cell[]; label: string } = $props();
</script>

<div role="img" aria-label="{label}. {reading(cells)}" data-strip>
  <div>
    {#each cells as cell (cell.number)}<Sign {...cell} />{/each}
  </div>
</div>

<style>
  [role='img'] {
    height: var(--strip);
    container-type: size;
  }
  div div {
    --sign: min(4.85cqw, 100cqh);
    --sign-height: 100cqh;
    display: flex;
    justify-content: space-around;
    font-size: max(0.75rem, min(3.1cqw, 60cqh));
  }
</style>
