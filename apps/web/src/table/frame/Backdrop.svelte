<!-- A game's world behind the whole page, and its colours on everything in front. -->
<script lang="ts">
  import type { LoadedGame } from '../../games/games.ts';

  let { game }: { game: LoadedGame | undefined } = $props();

  $effect(() => {
    if (game) document.documentElement.dataset.world = game.id;
  });
  $effect(() => () => delete document.documentElement.dataset.world);
</script>

<div class="world piece" aria-hidden="true">
  {#if game}<game.ui.World />{/if}
</div>

<style>
  .world {
    position: fixed;
    inset: 0;
    overflow: hidden;
  }
</style>
