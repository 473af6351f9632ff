<script lang="ts">
  import type { HowToProps, Options } from '@tableside/kit';
  import type { Component } from 'svelte';
  import { later } from '../widgets/later.ts';
  import type { LoadedGame } from './games.ts';

  interface Props {
    game: LoadedGame;
    options: unknown;
    rulesVersion?: number;
    /** Only the first cards, which are enough to start. */
    brief?: boolean;
  }
  let { game, options, rulesVersion, brief = false }: Props = $props();
  const { credit } = $derived(game.words());
  const { ui } = $derived(game);
</script>

<ol class={{ brief }}>
  {#await later(ui.loadHowTo()) then found}
    <!-- A game whose cards are always the same takes no props, and ignores these. -->
    {const HowTo = $derived(found?.default as Component<HowToProps> | undefined)}
    <HowTo options={options as Options} {rulesVersion} />
  {/await}
</ol>
{#if credit}<p class="soft">{credit}</p>{/if}

<style>
  ol {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(auto-fit, minmax(var(--rule, 9.25rem), 1fr));
    gap: 0.8rem;
  }
  ol:not(.brief) {
    --rule: 14rem;
  }
  .brief > :global(:nth-child(n + 5)) {
    display: none;
  }
  p {
    display: var(--rule-words, block);
    font-size: 0.75rem;
  }
</style>
