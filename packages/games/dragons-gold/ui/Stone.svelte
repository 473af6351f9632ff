<script lang="ts">
  import type { Colour } from '../rules/index.ts';
  import StoneFigure from './StoneFigure.svelte';

  let { colour }: { colour?: Colour } = $props();
</script>

<svg viewBox="-12.5 -12.5 25 25" aria-hidden="true"><StoneFigure {colour} /></svg>

<style>
  svg {
    display: block;
    width: var(--stone, 1.5rem);
    filter: drop-shadow(0 0.0625rem 0.0625rem #0008);
  }
</style>
