<script lang="ts">
  import type { LoadedGame } from './registry.ts';

  let { game }: { game: LoadedGame } = $props();
</script>

<ol><game.ui.HowTo /></ol>
{#if game.credit}<p class="soft">{game.credit}</p>{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--lesson, 13rem), 1fr));
    gap: 0.8rem;
  }
  p {
    font-size: 0.75rem;
  }
</style>
