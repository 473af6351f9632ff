<!-- A face-down item around the origin: one chip, a stack, or a blank. With a value it is face up. -->
<script lang="ts">
  import { polygon, range } from '@tableside/kit';

  let { item, value }: { item: number[]; value?: number } = $props();

  const SHAPES = [polygon(3, [22]), polygon(4, [21.5], 0.5), polygon(5, [20.5]), polygon(6, [20.5], 0.5)];
  const FILLS = ['#d9f7f0', '#86d9f0', '#9fb0ff', '#ffcf6b'];
  const STACKED = [
    [[0, 0]],
    [
      [-9, -7],
      [9, 7],
    ],
    [
      [0, -12],
      [-12, 9],
      [12, 9],
    ],
  ];
  const size = $derived(item.length > 1 ? 0.62 : 1);
</script>

{#if item.length === 0}
  <circle
    r="14"
    fill="#04141f"
    fill-opacity="0.35"
    stroke="#cfe9f2"
    stroke-opacity="0.7"
    stroke-width="1.5"
    stroke-dasharray="4 4"
  />
  <path d="M-4-4 4 4M4-4-4 4" stroke="#cfe9f2" stroke-width="2" stroke-linecap="round" />
{:else if item.length > 1}
  <circle r="25" fill="#04141f" fill-opacity="0.6" stroke="#ffcf6b" stroke-width="2" />
{/if}
{#each item as level, index (index)}
  {const [x = 0, y = 0] = $derived(STACKED[item.length - 1]?.[index] ?? [])}
  <g
    transform="translate({x} {y}) scale({size}) translate(0 {level === 1 ? 4 : 0})"
    stroke-linejoin="round"
    fill="#0a2a3d"
  >
    <path d={SHAPES[level - 1]} transform="translate(0 2)" stroke="#0a2a3d" stroke-width="7" />
    <path d={SHAPES[level - 1]} fill={FILLS[level - 1]} stroke={FILLS[level - 1]} stroke-width="4" />
    {#if value === undefined || item.length > 1}
      {#each range(level) as pip (pip)}<circle
          cy={level > 1 ? -7 : 0}
          r="3.4"
          transform="rotate({(pip * 360) / level + (level === 3 ? 0 : 45)})"
        />{/each}
    {:else}
      <text y="8">{value}</text>
    {/if}
  </g>
{/each}
{#if value !== undefined && item.length > 1}<text class="sum" y="8">{value}</text>{/if}

<style>
  text {
    font: 900 23px var(--text);
    text-anchor: middle;
  }
  .sum {
    fill: #fff;
    stroke: #04141f;
    stroke-width: 5;
    paint-order: stroke;
  }
</style>
