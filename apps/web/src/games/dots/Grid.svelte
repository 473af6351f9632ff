<script lang="ts">
  import { SEATS } from '@tableside/rules/dots';
  import PlayerName from '../../ui/PlayerName.svelte';
  import SeatMark from '../../ui/SeatMark.svelte';
  import { voiceOf } from '../voice.ts';
  import Dot from './Dot.svelte';
  import type { DotsTable } from './table.ts';
  import { meaning, text } from './text.ts';

  let { table }: { table: DotsTable } = $props();
  const { view } = $derived(table);
  const voice = $derived(voiceOf(table));
  let pointed = $state<[number, number]>();
</script>

<table
  aria-label={text.grid}
  onpointerleave={({ pointerType }) => pointerType === 'mouse' && (pointed = undefined)}
>
  <thead>
    <tr>
      <td></td>
      {#each SEATS as seat (seat)}
        <th scope="col">
          <div><SeatMark {seat} /> {text.label(seat)}</div>
          <div class="clip"><bdi>{table.players[seat]?.name}</bdi></div>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each SEATS as row (row)}
      <tr class={{ own: row === table.seat, turn: row === view.turn }}>
        <th scope="row">
          <PlayerName {table} seat={row} />
          <div class="soft">
            {text.label(row)} · {#key view.added[row]}<span class="count">
                {text.added(view.added[row] ?? 0)}
              </span>{/key}
          </div>
        </th>
        {#each SEATS as column (column)}
          <td onpointerenter={() => (pointed = [row, column])}>
            <div
              class={['dot', { self: row === column }]}
              role="img"
              aria-label={meaning(view, voice, row, column)}
            >
              <Dot green={view.grid[row]?.[column] ?? false} lacking={view.missing?.[row]?.[column]} />
            </div>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<p class="soft clip" aria-hidden="true">{pointed ? meaning(view, voice, ...pointed) : text.point}</p>

<style>
  table {
    --dot: 4.1rem;
    flex: 1;
    width: 100%;
    table-layout: fixed;
    border-collapse: separate;
    border-spacing: 0 0.2rem;
  }
  thead td {
    width: 8.75rem;
  }
  thead th {
    height: 2.5rem;
    padding: 0 0.15rem;
    font-size: 0.85rem;
    line-height: 1.25;
  }
  tbody th {
    position: relative;
    padding-left: 1.05rem;
    border-radius: var(--round) 0 0 var(--round);
    text-align: left;
  }
  tbody td:last-child {
    border-radius: 0 var(--round) var(--round) 0;
  }
  tbody tr > * {
    padding-block: 0.15rem;
    background: var(--paper);
  }
  tbody .own > * {
    background: var(--glow);
  }
  .turn th::before {
    content: '';
    position: absolute;
    top: 50%;
    left: 0;
    translate: 0 -50%;
    border: 0.6rem solid transparent;
    border-left: 0.7rem solid var(--accent);
    animation: pop 0.3s;
  }
  .count {
    display: inline-block;
    animation: pop 0.4s var(--spring);
  }
  .dot {
    display: grid;
    place-items: center;
    transition: scale 0.15s;
  }
  td:hover .dot {
    scale: 1.07;
  }
  .self {
    opacity: 0.45;
  }
  p {
    flex: none;
    text-align: center;
  }
  @media (width < 800px) {
    table {
      --dot: 2.85rem;
    }
    thead td {
      width: 7.4rem;
    }
    thead th,
    .soft {
      font-size: 0.75rem;
    }
    tbody th {
      padding-left: 0.85rem;
      font-size: 0.9rem;
    }
  }
</style>
