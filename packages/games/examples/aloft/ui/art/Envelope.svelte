<!-- The cloth of a balloon, for an SVG. It is 200 by 204. -->
<script lang="ts">
  import { range } from '@tableside/kit';
  import { liveryOf } from '../livery.ts';

  let { place, flight = 0 }: { place: number; flight?: number } = $props();
  const id = $props.id();
  const { cloth, trim, deep } = $derived(liveryOf(place));

  /** The outline, narrowed to make the panels within it. */
  const gore = (width: number): string => {
    const x = (offset: number): number => 100 + offset * width;
    return `M100 2C${x(58)} 2 ${x(98)} 38 ${x(98)} 86C${x(98)} 134 ${x(46)} 164 ${x(24)} 192H${x(-24)}C${x(-46)} 164 ${x(-98)} 134 ${x(-98)} 86C${x(-98)} 38 ${x(-58)} 2 100 2Z`;
  };
  const CREAM = '#fff4dc';
  const stripe = $derived(flight % 2 === 0 ? CREAM : trim);
  const bunting = $derived(flight % 2 === 0 ? trim : CREAM);
</script>

<defs>
  <clipPath id="{id}-cloth"><path d={gore(1)} /></clipPath>
  <radialGradient id="{id}-light" cx="0.36" cy="0.26" r="0.8">
    <stop offset="0" stop-color="#fff" stop-opacity="0.45" />
    <stop offset="0.45" stop-color="#fff" stop-opacity="0" />
    <stop offset="1" stop-color="#2a1040" stop-opacity="0.42" />
  </radialGradient>
</defs>
{#each [1, 0.84, 0.56, 0.2] as width, index (width)}
  <path d={gore(width)} fill={index % 2 === 0 ? cloth : stripe} stroke={deep} stroke-opacity="0.3" />
{/each}
<g clip-path="url(#{id}-cloth)">
  <ellipse cx="100" cy="0" rx="56" ry="20" fill={deep} />
  {#each range(9) as index (index)}
    <circle cx={12 + index * 22} cy={139 - (index - 4) ** 2 * 1.1} r="11" fill={bunting} stroke={deep} />
  {/each}
  <path d="M0 112Q100 156 200 112" fill="none" stroke={deep} stroke-width="11" />
</g>
<path d={gore(1)} fill="url(#{id}-light)" stroke={deep} stroke-width="2" />
<path d="M74 190H126L121 203H79Z" fill={deep} stroke={deep} stroke-width="2" stroke-linejoin="round" />
