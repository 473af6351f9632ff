<script lang="ts">
  import { range } from '@tableside/rules/basics';
  import { LOSS_POINTS, SEATS } from '@tableside/rules/dots';
  import PlayerName from '../../ui/PlayerName.svelte';
  import type { DotsTable } from './table.ts';
  import { text } from './text.ts';

  let { table, onshow }: { table: DotsTable; onshow: (index: number) => void } = $props();
  const { results, games, game, points, turn } = $derived(table.view);
</script>

<table>
  <thead>
    <tr>
      <th scope="col" class="soft"><span>{text.scorecard}</span></th>
      {#each range(games) as index (index)}
        <th scope="col" class={{ now: turn !== null && index + 1 === game }}>
          {#if results[index]}<button aria-label={text.showGame(index + 1)} onclick={() => onshow(index)}>
              {index + 1}
            </button>{:else}{index + 1}{/if}
        </th>
      {/each}
      <th scope="col" class="total">{text.total}</th>
    </tr>
  </thead>
  <tbody>
    {#each SEATS as seat (seat)}
      <tr>
        <th scope="row"><PlayerName {table} {seat} /></th>
        {#each range(games) as index (index)}
          {const result = $derived(results[index])}
          <td class={{ now: turn !== null && index + 1 === game }}>
            {#if result?.winner === seat}<b>{result.added}</b>{:else if result}{LOSS_POINTS}{/if}
          </td>
        {/each}
        <td class="display total">{points[seat]}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    height: 100%;
    table-layout: fixed;
    font-size: 0.9rem;
    text-align: center;
  }
  th,
  td {
    height: 1.9rem;
    padding: 0;
  }
  tbody tr {
    border-top: 0.0625rem solid var(--line);
  }
  tr > :first-child {
    width: 9.5rem;
    text-align: left;
  }
  .total {
    width: 3.5rem;
  }
  td.total {
    font-size: 1.2rem;
  }
  .now {
    background: var(--paper);
  }
  button {
    width: 100%;
    height: 100%;
    color: var(--accent);
    font-weight: inherit;
    text-decoration: underline;
  }
  b {
    display: inline-grid;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--night);
    animation: pop 0.5s var(--spring);
  }
  @media (width < 800px) {
    table,
    .soft {
      font-size: 0.7rem;
    }
    tr > :first-child {
      width: 4.6rem;
    }
    .total {
      width: 2.1rem;
    }
    td.total {
      font-size: 0.95rem;
    }
    thead th {
      height: 44px;
    }
  }
</style>
