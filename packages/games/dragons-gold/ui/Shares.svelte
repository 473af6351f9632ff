<!-- Heaps of stones side by side, each under its owner's name. Its parent is a size container. -->
<script lang="ts">
  import { PlayerName, seatColour } from '@tableside/kit';
  import { sizeOf, type Stones as Heap } from '../rules/index.ts';
  import Stones from './Stones.svelte';
  import type { CaveTable } from './table.ts';

  let {
    table,
    shares,
    counted = false,
  }: { table: CaveTable; shares: [number, Heap][]; counted?: boolean } = $props();
  const most = $derived(Math.max(1, ...shares.map(([, stones]) => sizeOf(stones))));
</script>

<ul
  class={{ counted }}
  style:--count={shares.length}
  style:--most={most}
  style:--across={Math.ceil(most / 2)}
>
  {#each shares as [seat, stones] (seat)}
    <li style:--seat={seatColour(seat)}><PlayerName {table} {seat} /><Stones {stones} {counted} /></li>
  {/each}
</ul>

<style>
  ul {
    --stone: clamp(1.25rem, min(76cqw / var(--count) / var(--across), 34cqh), 8rem);
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--gap);
    font-size: clamp(0.8125rem, 1.7cqw, 1.4rem);
  }
  li {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    justify-content: center;
    padding: 0.2em 0.4em;
    border: 0.125rem solid var(--seat);
    border-radius: var(--round);
    background: color-mix(in srgb, var(--seat) 20%, var(--card));
  }
  li > :global(*) {
    place-content: center;
  }
  .counted {
    --stone: clamp(1rem, min(24cqw / var(--count), 15cqh), 6rem);
  }
  .counted :global(.heap) {
    align-content: space-evenly;
    font-size: max(0.8125rem, var(--stone) * 0.5);
  }
  @container (aspect-ratio < 1.9) {
    ul,
    .counted {
      --stone: clamp(
        1rem,
        min(
          72cqh / max(2, var(--count)),
          56cqw / min(5, var(--most)),
          34cqh / var(--count) * 5 / var(--most) + 0.25rem
        ),
        5rem
      );
      grid-auto-flow: row;
      grid-auto-rows: minmax(0, 1fr);
      gap: calc(var(--gap) / 2);
    }
    .counted {
      --stone: clamp(1rem, 5cqw, 2.5rem);
    }
    li {
      grid-template: minmax(0, 1fr) / 32% minmax(0, 1fr);
      padding-block: 0;
    }
    li > :global(:first-child) {
      justify-content: start;
    }
  }
  /* Beside the ranking, a hoard has its row's whole width. */
  @container (aspect-ratio < 1.1) and (height > 25rem) {
    .counted {
      --stone: clamp(1rem, min(11cqw, 29cqh / var(--count)), 4rem);
      gap: var(--gap);
      font-size: clamp(0.8125rem, 3.2cqw, 1.2rem);
    }
    .counted li {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
