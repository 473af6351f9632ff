<script lang="ts">
  import { SEAT_SHAPES, seatColour } from './shapes.ts';

  let { seat }: { seat: number } = $props();
</script>

<svg viewBox="-12.5 -12.5 25 25" aria-hidden="true">
  <path d={SEAT_SHAPES[seat]} style:fill={seatColour(seat)} />
</svg>

<style>
  svg {
    width: 1.2em;
    height: 1.2em;
    vertical-align: -0.22em;
  }
  path {
    stroke: var(--night);
    stroke-width: 1.7;
    stroke-linejoin: round;
  }
</style>
