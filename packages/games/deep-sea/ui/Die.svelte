<script lang="ts">
  let { pips, tumbling = false }: { pips: number; tumbling?: boolean } = $props();
  const SPOTS = [[0], [-5, 5], [-6, 0, 6]];
</script>

<svg class={{ tumbling }} viewBox="-13 -13 26 26" aria-hidden="true">
  <rect x="-12" y="-12" width="24" height="24" rx="5.5" />
  {#each SPOTS[pips - 1] ?? [] as offset (offset)}<circle cx={offset} cy={-offset} r="2.6" />{/each}
</svg>

<style>
  svg {
    width: var(--die, 1.8rem);
    fill: #0a2a3d;
    filter: drop-shadow(0 0.125rem 0 #0006);
  }
  .tumbling {
    animation: tumble 0.5s ease-out;
  }
  .tumbling circle {
    opacity: 0.25;
  }
  rect {
    fill: #fff;
    stroke: #0a2a3d;
    stroke-width: 1.5;
  }
  @keyframes tumble {
    from {
      transform: translate(-120%, -40%) rotate(-400deg);
    }
    70% {
      transform: translate(0, 0.1rem) rotate(-30deg);
    }
  }
</style>
