<!-- How far the match has come, and who won each game. It opens the scorecard. -->
<script lang="ts">
  import { Dialog, range, SeatMark } from '@tableside/kit';
  import Table from '@tableside/kit/icons/table-2';
  import type { DotsTable } from './table.ts';
  import { t } from './text.ts';

  let { table, brief = false }: { table: DotsTable; brief?: boolean } = $props();
  const { game, games, rules, results } = $derived(table.view);
  let open = $state(false);
</script>

<button
  class={brief ? 'button icon' : 'panel row'}
  aria-label={t('openScorecard', { game, games })}
  onclick={() => (open = true)}
>
  {#if brief}
    <span translate="no">{game}/{games}</span>
  {:else}
    <span class="words">
      <b class="display">{t('game', { game, games })}</b><span class="soft">{t('rules', { rules })}</span>
    </span>
    <span class="row grow games">
      {#each range(games) as index (index)}
        {const result = $derived(results[index])}
        {#if result}<SeatMark seat={result.winner} />{:else}<i class={{ now: index + 1 === game }}></i>{/if}
      {/each}
    </span>
    <Table />
  {/if}
</button>
{#if open}
  <Dialog title={t('scorecard')} onclose={() => (open = false)}>
    {#await import('./Scorecard.svelte') then { default: Scorecard }}
      <Scorecard {table} onshow={() => (open = false)} />
    {/await}
  </Dialog>
{/if}

<style>
  .panel {
    grid-area: progress;
    min-height: var(--target);
    padding: 0 0.6rem;
    text-align: left;
  }
  .words {
    display: grid;
    flex: 0 1 auto;
    max-width: 78%;
    line-height: 1.1;
  }
  .soft {
    font-size: 0.75rem;
  }
  .games {
    justify-content: center;
    gap: 0.1rem;
  }
  .games > :global(*) {
    flex: 0 1 1.4rem;
    min-width: 0;
  }
  i {
    height: 0.4rem;
    border: 0.2rem solid var(--line);
    border-radius: 1rem;
  }
  .now {
    border-color: var(--accent);
  }
  @media (--large) {
    .panel {
      min-height: 4rem;
      font-size: 1.35rem;
    }
  }
</style>
