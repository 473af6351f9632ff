<script lang="ts">
  import ChipFigure from './ChipFigure.svelte';
  import DiverFigure from './DiverFigure.svelte';
  import Submarine from './Submarine.svelte';

  const CHIPS = [
    [1, 40, 100],
    [1, 74, 128],
    [2, 118, 146],
    [2, 166, 154],
    [3, 214, 152],
    [4, 262, 160],
    [4, 304, 178],
  ] as const;
</script>

<svg viewBox="0 0 320 190" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <linearGradient id="sea-cover" x2="0" y2="1">
    <stop stop-color="#3fd0cf" /><stop offset="0.5" stop-color="#13719c" /><stop
      offset="1"
      stop-color="#071c38"
    />
  </linearGradient>
  <rect width="320" height="190" fill="url(#sea-cover)" />
  <path d="M40 0h30L20 190h-60zM190 0h22l-20 190h-60zM270 0h26l40 190h-64z" fill="#fff" opacity="0.07" />
  <g transform="translate(120 52) scale(0.66)">
    <Submarine />
    {#each [-50, 0, 50] as x (x)}<circle
        cx={x + 10}
        r="14"
        fill="#bdf3ff"
        stroke="#3b2a08"
        stroke-width="4"
      />{/each}
  </g>
  {#each CHIPS as [level, x, y] (x)}<g transform="translate({x} {y}) scale(0.72)">
      <ChipFigure item={[level]} />
    </g>{/each}
  <g transform="translate(250 100) rotate(40) scale(1.3)"><DiverFigure seat={0} /></g>
  <g transform="translate(146 112) rotate(18) scale(-0.95 0.95)"><DiverFigure seat={3} /></g>
  {#each [[276, 76, 4], [284, 60, 3], [279, 44, 2]] as [cx, cy, r] (cy)}<circle
      {cx}
      {cy}
      {r}
      fill="#fff"
      opacity="0.6"
    />{/each}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }
</style>
