<script lang="ts">
  import { Hand } from '@tableside/kit';
  import AnimalCard from '../art/AnimalCard.svelte';
  import type { AloftTable } from '../stage.ts';
  import { cardName, t } from '../text.ts';
  import type { Holding } from './holding.ts';

  let { table, holding }: { table: AloftTable; holding: Holding } = $props();
  const why = $derived(table.view.pick ? t('chosen.already') : table.blocked);
  const isSuggested = (weight: number): boolean =>
    table.suggested?.weight === weight && holding.weight !== weight;
</script>

<div class="hand" data-own-hand>
  <Hand
    {table}
    cards={table.view.hand}
    offer={(weight, index) => ({
      label: cardName(weight),
      why,
      held: holding.index === index,
      suggested: isSuggested(weight),
      onchoose: () => holding.hold(holding.index === index ? undefined : index),
      drag: { lift: () => holding.hold(index), miss: () => holding.hold(undefined) },
    })}
  >
    {#snippet face(weight: number)}<AnimalCard {weight} />{/snippet}
  </Hand>
</div>

<style>
  .hand {
    min-width: 0;
  }
</style>
