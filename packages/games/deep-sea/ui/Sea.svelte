<script lang="ts">
  import { listed } from '@tableside/kit';
  import { itemName } from './describe.ts';
  import Path from './Path.svelte';
  import Surface from './Surface.svelte';
  import { LOW_AIR, type SeaTable } from './table.ts';
  import { t } from './text.ts';

  let { table }: { table: SeaTable } = $props();
  const { air, path, step } = $derived(table.view);
  let width = $state(0);
  let height = $state(0);
</script>

<div class="sea">
  <Surface {table} />
  <div class="water" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width > 0}
      <Path
        {table}
        {width}
        {height}
        label={t('sea', { air, path: listed(path.map((item) => itemName(item))) })}
      />
    {/if}
  </div>
  {#if air <= LOW_AIR && step !== 'over'}<div class="gasp" style:--fear={1 - air / (LOW_AIR + 4)}></div>{/if}
</div>

<style>
  .sea {
    --home-tag: clamp(0.75rem, 2.6cqh, 1.25rem);
    position: relative;
    display: grid;
    row-gap: calc(var(--home-tag) * 1.15 + 0.1875rem);
    grid-template: clamp(3.25rem, min(20cqh, 10cqw + 2rem), 10rem) minmax(0, 1fr) / minmax(0, 1fr);
  }
  .water {
    position: relative;
  }
  /* The edges of the sea redden as the air goes. */
  .gasp {
    position: absolute;
    inset: 0;
    border-radius: var(--round);
    box-shadow: inset 0 0 calc(var(--fear) * 3.5rem) #ff3b24;
    pointer-events: none;
    will-change: opacity;
    animation: gasp 2s infinite;
  }
  @keyframes gasp {
    50% {
      opacity: 0.4;
    }
  }
</style>
