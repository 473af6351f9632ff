<script lang="ts">
  import { PlayerName } from '@tableside/kit';
  import { pointsOf, SEATS } from '../rules/index.ts';
  import type { DotsTable } from './table.ts';
  import { t } from './text.ts';

  let { table, onshow }: { table: DotsTable; onshow: () => void } = $props();
  const { results, points, rules } = $derived(table.view);

  function show(game: number, seat: number, added: number): void {
    table.show({ type: 'win', seat, game, added });
    onshow();
  }
</script>

<table>
  <caption class="soft">{t('rule')}</caption>
  <thead>
    <tr>
      <th scope="col">{t('gameHeading')}</th>
      {#each SEATS as seat (seat)}<th scope="col" class="player"><PlayerName {table} {seat} /></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each results as result, index (index)}
      {const { winner, added } = $derived(result)}
      <tr>
        <th scope="row">
          <button
            class="button icon"
            aria-label={t('showGame', { game: index + 1 })}
            onclick={() => show(index + 1, winner, added)}
          >
            {index + 1}
          </button>
        </th>
        {#each pointsOf(result, rules, table.rulesVersion) as scored, seat (seat)}
          <td>
            {#if seat === winner}<b class="piece">{scored}</b>{:else}{scored}{/if}
          </td>
        {/each}
      </tr>
    {/each}
    <tr class="display">
      <th scope="row">{t('total')}</th>
      {#each SEATS as seat (seat)}<td>{points[seat]}</td>{/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    text-align: center;
  }
  th,
  td {
    height: var(--target);
  }
  thead {
    font-size: 0.8125rem;
  }
  thead th:first-child {
    width: 3.25rem;
  }
  .player > :global(*) {
    justify-content: center;
  }
  tbody tr {
    border-top: 0.0625rem solid var(--line);
  }
  b {
    display: inline-grid;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--night);
  }
</style>
