<!-- What a player scored in each game, with the games that they won in gold. -->
<script lang="ts">
  import { pointsOf } from '../rules/index.ts';
  import type { DotsTable } from './table.ts';
  import { t } from './text.ts';

  let { table, seat }: { table: DotsTable; seat: number } = $props();
  const { view, rulesVersion } = $derived(table);
</script>

<div class="row">
  {#each view.results as result, index (index)}
    {const won = $derived(result.winner === seat)}
    {const points = $derived(pointsOf(result, view.rules, rulesVersion)[seat] ?? 0)}
    <b
      class={['piece', { won }]}
      role="img"
      aria-label={t('scored', { game: index + 1, won, points })}
      translate="no"
    >
      {points}
    </b>
  {/each}
  {#if view.results.length < 6}<span>{t('gamesWon', { count: view.wins[seat] ?? 0 })}</span>{/if}
</div>

<style>
  div {
    gap: 0.15em;
  }
  b {
    display: grid;
    flex: 0 1 1.9em;
    place-items: center;
    height: 1.9em;
    border: 0.0625rem solid var(--line);
    border-radius: 0.4em;
    background: var(--card);
    color: var(--soft);
  }
  .won {
    border-color: var(--night);
    border-radius: 50%;
    background: var(--gold);
    color: var(--night);
  }
  span {
    margin-left: 0.4em;
  }
</style>
