<!-- On a shared device, each player answers for themselves: to a split, or to the end of the market. -->
<script lang="ts">
  import AgreeButton from './AgreeButton.svelte';
  import SharersChoice from './SharersChoice.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table, seats }: { table: CaveTable; seats: number[] } = $props();
  const { negotiation, market } = $derived(table.view);
  const asked = $derived(market ? seats : seats.filter((seat) => negotiation?.seats.includes(seat)));
</script>

{#if asked.length > 0}
  <div class="sharers" style:--across={asked.length > 4 ? 3 : Math.min(2, asked.length)}>
    {#each asked as seat (seat)}
      {#if negotiation}
        <AgreeButton {table} {seat} {negotiation} />
      {:else}
        {const why = $derived(market?.passed.includes(seat) ? t('isDone') : undefined)}
        <SharersChoice {table} {seat} label={t('done')} move={{ type: 'pass' }} {why} />
      {/if}
    {/each}
  </div>
{/if}

<style>
  .sharers {
    display: grid;
    flex: none;
    order: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.25rem;
  }
  .sharers > :global(.button) {
    display: grid;
    grid-template-columns: minmax(0, auto);
    align-content: center;
    justify-items: center;
    gap: 0;
    padding: 0.1rem 0.25rem;
    line-height: 1.1;
  }
  @media (--wide) {
    .sharers > :global(.button) {
      min-height: 3.75rem;
      font-size: 1.1rem;
    }
  }
  @media (--compact) {
    .sharers > :global(.button) {
      font-size: 0.8125rem;
    }
  }
  @media (--tall) {
    .sharers {
      grid-auto-flow: row;
      grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    }
  }
</style>
