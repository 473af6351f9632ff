<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import SeatFigure from './SeatFigure.svelte';

  let { seat, badge }: ComponentProps<typeof SeatFigure> = $props();
</script>

<svg viewBox="-12.5 -12.5 25 25" aria-hidden="true" data-mark><SeatFigure {seat} {badge} /></svg>

<style>
  svg {
    width: var(--mark, 1.4em);
    height: var(--mark, 1.4em);
    vertical-align: -0.35em;
  }
</style>
