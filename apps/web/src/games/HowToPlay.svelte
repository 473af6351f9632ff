<script lang="ts">
  import type { Component } from 'svelte';
  import type { LoadedGame } from './games.ts';

  /** The `brief` form has only the first lessons, which are enough to start. */
  let {
    game,
    rulesVersion,
    brief = false,
  }: { game: LoadedGame; rulesVersion?: number; brief?: boolean } = $props();
  const { credit } = $derived(game.words());
  // A game with one version of its rules takes no props, and ignores this one.
  const HowTo = $derived(game.ui.HowTo as Component<{ rulesVersion?: number }>);
</script>

<ol class={{ brief }}><HowTo {rulesVersion} /></ol>
{#if credit}<p class="soft">{credit}</p>{/if}

<style>
  ol {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(auto-fit, minmax(var(--lesson, 9.25rem), 1fr));
    gap: 0.8rem;
  }
  ol:not(.brief) {
    --lesson: 14rem;
  }
  .brief > :global(:nth-child(n + 5)) {
    display: none;
  }
  p {
    display: var(--lesson-words, block);
    font-size: 0.75rem;
  }
</style>
