<script lang="ts">
  import SeatFigure from './SeatFigure.svelte';

  let { seat }: { seat: number } = $props();
</script>

<svg viewBox="-12.5 -12.5 25 25" aria-hidden="true" data-mark><SeatFigure {seat} /></svg>

<style>
  svg {
    width: var(--mark, 1.4em);
    height: var(--mark, 1.4em);
    vertical-align: -0.35em;
  }
</style>
