<!-- A pile of cards face up. Pressing it spreads them all out, unless it is given a `move`. -->
<script lang="ts" generics="Item, Move">
  import type { Snippet } from 'svelte';
  import Choice from '../choices/Choice.svelte';
  import type { Table } from '../contract.ts';
  import Dialog from '../layout/Dialog.svelte';
  import { arrivalFrom } from './motion.svelte.ts';
  import Pile from './Pile.svelte';
  import { t } from './text.ts';

  interface Props {
    table: Pick<Table<unknown, Move>, 'why' | 'play' | 'suggested' | 'handsOff'>;
    /** The last is on top. */
    cards: readonly Item[];
    /** How many there are, if `cards` has only the top of the pile. It cannot then be spread out. */
    count?: number;
    /** A card's name, for a screen reader. */
    labelOf: (card: Item) => string;
    /** Draws a card, usually as a `Card`. `spread` is true where the whole pile is being looked through. */
    face: Snippet<[card: Item, spread: boolean]>;
    move?: Move;
    /** A selector for where a new card travels from. */
    from?: string;
  }
  let { table, cards, count: given, labelOf, face, move, from }: Props = $props();
  const [under, top] = $derived([cards.at(-2), cards.at(-1)]);
  const count = $derived(given ?? cards.length);
  const said = $derived(t('discarded', { count, top: top === undefined ? '' : labelOf(top) }));
  const arrive = arrivalFrom(() => from);
  let spread = $state(false);
</script>

{#snippet pile()}
  <Pile {count}>
    <!-- It shows while the top one is on its way. -->
    {#if under !== undefined}<span class="layer">{@render face(under, false)}</span>{/if}
    {#key count}<span class="layer" {@attach arrive}>
        {#if top !== undefined}{@render face(top, false)}{/if}
      </span>{/key}
  </Pile>
{/snippet}

<span class="discard" data-discard>
  {#if move !== undefined}
    <Choice class="top" aria-label={said} title={said} {table} {move}>{@render pile()}</Choice>
  {:else if table.handsOff || count === 0 || given !== undefined}
    <span class="top" role="img" aria-label={said} title={said}>{@render pile()}</span>
  {:else}
    <button class="top" aria-label={said} title={said} aria-haspopup="dialog" onclick={() => (spread = true)}>
      {@render pile()}
    </button>
  {/if}
</span>
{#if spread}
  <Dialog title={t('discard')} wide onclose={() => (spread = false)}>
    <ul>
      {#each cards.toReversed() as card, index (index)}
        <li><span role="img" aria-label={labelOf(card)}>{@render face(card, true)}</span></li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  .discard {
    display: grid;
    flex: none;
    place-content: center;
  }
  .discard > :global(.top) {
    display: grid;
    place-content: center;
    min-width: var(--target);
    min-height: var(--target);
    border-radius: 0.55em;
  }
  .layer {
    grid-area: 1 / 1;
  }
  ul {
    --card-height: 9rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    padding-bottom: 0.5rem;
    font-size: 0.875rem;
  }
</style>
