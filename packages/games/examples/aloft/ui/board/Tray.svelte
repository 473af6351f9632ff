<!-- The near edge of the table: the deck, the cards in hand and the discard pile. -->
<script lang="ts">
  import { Deck, Discard } from '@tableside/kit';
  import AnimalCard from '../art/AnimalCard.svelte';
  import Back from '../art/Back.svelte';
  import type { AloftTable } from '../stage.ts';
  import { cardName } from '../text.ts';
  import Hands from './Hands.svelte';
  import type { Holding } from './holding.ts';
  import OwnHand from './OwnHand.svelte';

  let { table, holding }: { table: AloftTable; holding: Holding } = $props();
  const { view, acting } = $derived(table);
  const from = $derived(acting && 'balloon' in acting ? `[data-grass="${acting.balloon}"]` : undefined);
</script>

<div class="tray">
  <div class="pile deck">
    <Deck count={view.deck}>{#snippet back()}<Back />{/snippet}</Deck>
  </div>
  <div class="cards">
    {#if view.hand.length > 0}<OwnHand {table} {holding} />{:else}<Hands {view} />{/if}
  </div>
  <div class="pile discard">
    <Discard {table} cards={view.discard} labelOf={cardName} {from}>
      {#snippet face(weight: number)}<AnimalCard {weight} />{/snippet}
    </Discard>
  </div>
</div>

<style>
  .tray {
    --card-height: min(100cqh - 0.875rem, 21cqw);
    display: grid;
    grid-template: 'deck cards discard' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.375rem;
    height: 100%;
    padding: 0 0.375rem 0.25rem;
  }
  .pile {
    --card-height: max(3.875rem, min(68cqh, 15cqw));
  }
  .deck {
    grid-area: deck;
  }
  .discard {
    grid-area: discard;
  }
  .cards {
    display: grid;
    grid-area: cards;
    align-items: end;
    align-self: stretch;
  }
  @media (--short) {
    .tray {
      --card-height: min(100cqh - 5.625rem, 33cqw);
      grid-template: 'deck discard' auto 'cards cards' minmax(0, 1fr) / 1fr 1fr;
      padding: 0.25rem 0;
    }
    .pile {
      --card-height: 3.875rem;
      justify-self: center;
    }
  }
</style>
