<!-- A pile of cards face down. With a `move` it is a `Choice`. New cards in a `Hand` travel from it. -->
<script lang="ts" generics="Move">
  import type { Snippet } from 'svelte';
  import Choice from '../choices/Choice.svelte';
  import type { Table } from '../contract.ts';
  import Card from './Card.svelte';
  import Pile from './Pile.svelte';
  import { t } from './text.ts';

  interface Props {
    count: number;
    /** In place of "Deck: 12 cards". With a move, say what it does. */
    label?: string;
    table?: Pick<Table<unknown, Move>, 'why' | 'play' | 'suggested'>;
    move?: Move;
    /** A picture for the backs. */
    back?: Snippet;
  }
  let { count, label, table, move, back }: Props = $props();
  const said = $derived(label ?? t('deck', { count }));
</script>

{#snippet pile()}<Pile {count}><Card faceDown {back} /></Pile>{/snippet}

<span class="deck" data-deck>
  {#if move === undefined}
    <span role="img" aria-label={said} title={said}>{@render pile()}</span>
  {:else}
    <Choice class="draw" aria-label={said} title={said} {table} {move}>{@render pile()}</Choice>
  {/if}
</span>

<style>
  .deck {
    display: grid;
    flex: none;
    place-content: center;
  }
  .deck > :global(.draw) {
    display: grid;
    place-content: center;
    min-width: var(--target);
    min-height: var(--target);
    border-radius: 0.55em;
  }
  .deck > :global(.draw[aria-disabled='false']) {
    box-shadow: 0 0 0 0.1875rem var(--gold);
  }
</style>
