<!-- The viewer's cards, each of which is a `Choice`. They overlap where there is too little room for them all. -->
<script lang="ts" generics="Item, Move">
  import type { Snippet } from 'svelte';
  import Choice from '../choices/Choice.svelte';
  import { draggable, type Handling } from '../choices/drag.ts';
  import type { Table } from '../contract.ts';
  import { arrivalFrom, slidesWhen } from './motion.svelte.ts';
  import { keyed } from './keys.ts';
  import { t } from './text.ts';

  /** What pressing a card does: it makes a `move`, or with `onchoose` prepares one. */
  interface Offer {
    /** The card's name, for a screen reader. */
    label: string;
    move?: Move;
    onchoose?: () => void;
    /** A reason of the board's own for it to be off. */
    why?: string;
    /** It has been picked up, and stands above the others. */
    held?: boolean;
    /** It is the card of `table.suggested`. One with a `move` knows that by itself. */
    suggested?: boolean;
    /** Lets it be carried to a `DropZone`. */
    drag?: Handling;
    title?: string;
  }

  interface Props {
    table: Pick<Table<unknown, Move>, 'why' | 'play' | 'suggested'>;
    cards: readonly Item[];
    offer: (card: Item, index: number) => Offer;
    /** Draws a card, usually as a `Card`. */
    face: Snippet<[card: Item]>;
    /** A selector for where a new card travels from. */
    from?: string;
    /** The cards share out the whole of its parent, and do not overlap. */
    fill?: boolean;
  }
  let { table, cards, offer, face, from = '[data-deck]', fill = false }: Props = $props();
  const arrive = arrivalFrom(() => from);
  const slide = slidesWhen(() => cards);
</script>

{#if cards.length === 0}<p class="piece">{t('noCards')}</p>{/if}
<ul class={{ fill }} aria-label={t('hand')} hidden={cards.length === 0} data-hand {@attach slide}>
  {#each keyed(cards) as { card, key }, index (key)}
    {const { label, held, suggested, drag, ...choice } = $derived(offer(card, index))}
    {const canDrag = $derived(drag !== undefined)}
    <li {@attach arrive}>
      <Choice
        class="in-hand"
        aria-label={label}
        aria-pressed={held}
        {table}
        {...choice}
        {...suggested ? { 'data-suggested': '' } : {}}
        {@attach canDrag && draggable({ lift: () => drag?.lift(), miss: () => drag?.miss() })}
      >
        {@render face(card)}
      </Choice>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: calc(var(--gap) / 2);
    min-width: 0;
  }
  /* Each but the last gives way, so that the next lies over it. */
  li {
    display: flex;
    flex: 0 1 auto;
    min-width: var(--target);
  }
  li:last-child {
    flex-shrink: 0;
  }
  li > :global(.in-hand) {
    position: relative;
    flex: none;
    isolation: isolate;
    min-width: var(--target);
    border-radius: 0.55em;
    transition: transform 0.15s;
  }
  /* A card lies under its button's outline, so that a ring around it shows. */
  li > :global(.in-hand > *) {
    position: relative;
    z-index: -1;
  }
  li > :global([aria-pressed='true']) {
    z-index: 1;
    box-shadow:
      0 0 0 0.1875rem var(--gold),
      0 0 1.2rem var(--gold);
  }
  ul:not(.fill) > li > :global([aria-pressed='true']) {
    transform: translateY(-6%);
  }
  .fill {
    width: 100%;
    height: 100%;
  }
  .fill > li,
  .fill > li > :global(.in-hand) {
    flex: 1 1 0;
    min-width: 0;
  }
  p {
    display: grid;
    flex: 1;
    place-content: center;
    padding: 0 0.5em;
    border: 0.125rem dashed var(--line);
    border-radius: 0.6rem;
    background: var(--sunk);
    color: var(--soft);
    line-height: 1.1;
  }
</style>
