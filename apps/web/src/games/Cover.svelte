<!-- The picture on a game's box. It fills the room that it is given. -->
<script lang="ts">
  import type { Listing } from '@tableside/kit';

  let { listing }: { listing: Listing } = $props();
</script>

<div>
  {#await listing.cover() then { default: Picture }}<Picture />{:catch}{/await}
</div>

<style>
  div {
    position: relative;
    height: 100%;
    background: var(--sunk);
  }
  div > :global(svg) {
    position: absolute;
    inset: 0;
  }
</style>
