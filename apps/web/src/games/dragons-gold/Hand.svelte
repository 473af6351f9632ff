<script lang="ts">
  import { cardMoves, CARDS, cardTiming, type Card, type CardMove } from '@tableside/rules/dragons-gold';
  import Art from '../../ui/Art.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { CARD_ART } from './art.ts';
  import Stone from './Stone.svelte';
  import { making, type CaveTable } from './table.ts';
  import { cards, targetName, text } from './text.ts';

  let { table, seat, hand }: { table: CaveTable; seat: number; hand: Card[] } = $props();
  const held = $derived(CARDS.filter((card) => hand.includes(card)));
  let open = $state<Card>();

  const nobodyRests = $derived(
    !Object.values(table.view.players[seat]?.adventurers ?? {}).includes('resting'),
  );
  /** The rules let a card be wasted, but the page does not offer to. */
  const usesOf = (card: Card): CardMove[] =>
    card === 'second-wind' && nobodyRests ? [] : cardMoves(table.view, seat, card);
</script>

<section aria-label={text.hand} class={{ many: held.length > 4 }}>
  {#each held as card (card)}
    {const copies = $derived(hand.filter((other) => other === card).length)}
    <button
      class={{ playable: usesOf(card).length > 0 }}
      title={cards[card].does}
      onclick={() => (open = card)}
    >
      <span class="figure"><Art outline={CARD_ART[card]} /></span><span class="clip">
        {copies > 1 ? `${copies}× ` : ''}{cards[card].name}
      </span>
    </button>
  {:else}
    <p class="soft">{text.hand}: 0</p>
  {/each}
</section>

{#if open}
  {const card = $derived(open)}
  <Dialog title={cards[card].name} onclose={() => (open = undefined)}>
    <p class="row"><span class="large"><Art outline={CARD_ART[card]} /></span>{cards[card].does}</p>
    <div class="row wrap">
      {#each usesOf(card) as move (targetName(move))}
        {const { why, onchoose } = $derived(making(table, move))}
        <Choice
          class="button primary"
          {why}
          onchoose={() => {
            onchoose();
            open = undefined;
          }}
        >
          {#if move.colour}<Stone colour={move.colour} />{/if}{targetName(move) ?? text.playCard}
        </Choice>
      {:else}
        <p class="error">{cardTiming(table.view, seat, card) ?? text.noTarget}</p>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: 1fr 1fr;
    gap: 0.2rem;
  }
  button {
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: 0;
    padding: 0 0.2rem;
    border: 0.0625rem dashed #fff5;
    border-radius: 0.5rem;
    background: #241a2e;
    color: #c4b8d1;
    font-size: 0.68rem;
    font-weight: 800;
    animation: pop 0.4s;
  }
  .playable {
    border: 0.125rem solid #e3c9ff;
    background: #5a2f96;
    box-shadow: 0 0 0.6rem #a666ff;
    color: #fff;
  }
  .clip {
    max-width: 100%;
  }
  .figure {
    font-size: 1.6rem;
  }
  .many button {
    display: flex;
    align-items: center;
    justify-content: start;
    gap: 0.2rem;
  }
  .many .figure {
    font-size: 1rem;
  }
  .large {
    color: #c79bff;
    font-size: 4rem;
  }
  section p {
    grid-column: span 2;
    place-self: center;
  }
  @media (width < 800px) {
    section {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    button {
      min-height: 48px;
    }
  }
</style>
