<script lang="ts">
  import type { LoadedGame } from './registry.ts';

  /** The `brief` form has only the first lessons, which are enough to start. */
  let { game, brief = false }: { game: LoadedGame; brief?: boolean } = $props();
</script>

<ol class={{ brief }}><game.ui.HowTo /></ol>
{#if game.credit}<p class="soft">{game.credit}</p>{/if}

<style>
  ol {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(auto-fit, minmax(var(--lesson, 12rem), 1fr));
    gap: 0.8rem;
  }
  .brief > :global(:nth-child(n + 5)) {
    display: none;
  }
  p {
    display: var(--lesson-words, block);
    font-size: 0.75rem;
  }
</style>
