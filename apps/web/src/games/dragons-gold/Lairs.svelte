<script lang="ts">
  import type { Adventurer } from '@tableside/rules/dragons-gold';
  import DragonCard from './DragonCard.svelte';
  import type { CaveTable } from './table.ts';
  import { text } from './text.ts';

  let { table, chosen }: { table: CaveTable; chosen: Adventurer | undefined } = $props();
  const { dragons, step, kill } = $derived(table.view);
  const small = $derived(step !== 'place');
</script>

<div class={{ small }}>
  {#each dragons as dragon, lair (`${lair} ${dragon?.id}`)}
    {#if dragon}<DragonCard {table} {dragon} {lair} {chosen} {small} />{:else}<p class="soft">
        {small && kill?.lair === lair ? text.slain : text.emptyLair}
      </p>{/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.5rem;
  }
  .small {
    flex: none;
  }
  p {
    display: grid;
    place-items: center;
    min-height: 2.5rem;
    border: 0.125rem dashed #fff2;
    border-radius: var(--round);
  }
  @media (width < 800px) {
    div:not(.small) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    div {
      gap: 0.35rem;
    }
  }
</style>
