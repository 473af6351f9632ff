<!-- What a deck and a discard pile share: a place for cards, which looks deeper the more there are, and their number. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { count, children }: { count: number; children: Snippet } = $props();
</script>

<span class={['pile piece', { deep: count > 1, deeper: count > 5 }]} aria-hidden="true">
  {#if count > 0}{@render children()}{/if}
  {#key count}<b translate="no">{count}</b>{/key}
</span>

<style>
  .pile {
    position: relative;
    display: grid;
    width: calc(var(--card-height, 7em) * 5 / 7);
    height: var(--card-height, 7em);
    border-radius: min(0.55em, var(--card-height, 7em) / 9);
    background: #0002;
    outline: 0.125rem dashed #8889;
    outline-offset: -0.1875rem;
  }
  .deep {
    outline: none;
    box-shadow: 0.1rem 0.1rem 0 #cfc4ad;
  }
  .deeper {
    box-shadow:
      0.1rem 0.1rem 0 #cfc4ad,
      0.2rem 0.2rem 0 #a89d87;
  }
  b {
    position: absolute;
    right: -0.15em;
    bottom: -0.1em;
    min-width: 1.4em;
    padding: 0 0.25em;
    border-radius: 1em;
    background: var(--night);
    color: #fff;
    font-size: clamp(0.75rem, var(--card-height, 7em) / 7, 1.25rem);
    line-height: 1.3;
    text-align: center;
  }
</style>
