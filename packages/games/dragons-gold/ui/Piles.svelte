<!-- The dragons that are still to come, and the special cards that have been played. -->
<script lang="ts">
  import { Art, Deck, Discard } from '@tableside/kit';
  import dragon from '@tableside/kit/art/dragon-head';
  import CardFace from './CardFace.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table }: { table: CaveTable } = $props();
  const { deck, played } = $derived(table.view);
  const latest = $derived(table.told.findLast((cue) => cue.type === 'card'));
  const cards = $derived(played.toSorted((a, b) => Number(a === latest?.card) - Number(b === latest?.card)));
</script>

<div class="row">
  {#if played.length > 0}
    <Discard {table} {cards} labelOf={(card) => t(`card.${card}`)} from="[data-player='{latest?.seat}']">
      {#snippet face(card, spread)}
        <span class={{ spread }}>
          <CardFace {card} shape={spread ? 'wide' : 'picture'} explained={spread} />
        </span>
      {/snippet}
    </Discard>
  {/if}
  <Deck count={deck.dragons} label={t('deck', { count: deck.dragons })}>
    {#snippet back()}<Art outline={dragon} />{/snippet}
  </Deck>
</div>

<style>
  div {
    --card-height: calc(var(--target) - 0.125rem);
    --card-back: #7a2015;
    gap: 0;
    margin-right: 0.2rem;
  }
  span {
    display: block;
    height: 100%;
  }
  .spread {
    width: min(16.5rem, 100vw - 4rem);
    height: 5.75rem;
  }
</style>
