<!-- A heap of stones: each one drawn, or each colour once with its count. -->
<script lang="ts">
  import { coloursOf, listOf, type Stones } from '../rules/index.ts';
  import { stonesName } from './names.ts';
  import Stone from './Stone.svelte';

  let { stones, counted = false }: { stones: Stones; counted?: boolean } = $props();
</script>

<span class="heap" role="img" aria-label={stonesName(stones)} title={stonesName(stones)}>
  {#if counted}
    {#each coloursOf(stones) as colour (`${colour} ${stones[colour]}`)}<span class="counted">
        <Stone {colour} /><b translate="no">{stones[colour]}</b>
      </span>{/each}
  {:else}
    {#each listOf(stones) as colour, index (index)}<span style:--order={index}>
        <Stone {colour} />
      </span>{/each}
  {/if}
</span>

<style>
  .heap {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: inherit;
    gap: 0.1rem;
  }
  .heap > span {
    display: flex;
    align-items: center;
    animation: var(--stone-motion, pop 0.4s var(--spring) backwards);
    animation-delay: calc(var(--order, 0) * 50ms + var(--stone-wait, 0s));
  }
  .counted {
    margin-right: 0.15em;
  }
</style>
