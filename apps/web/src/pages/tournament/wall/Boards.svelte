<!-- As many of the round's tables as can be read from the back of a room. -->
<script lang="ts">
  import type { TableWait, Tournament, TournamentTable } from '@tableside/protocol';
  import type { LoadedGame } from '../../../games/games.ts';
  import ShareLink from '../../../widgets/ShareLink.svelte';
  import { later } from '../../../widgets/later.ts';
  import Board from './Board.svelte';
  import type { Grid } from './pages.ts';

  interface Props {
    tournament: Tournament;
    game: LoadedGame;
    waits: TableWait[];
    grid: Grid<TournamentTable>;
  }
  let { tournament, game, waits, grid }: Props = $props();
  const { items, from, columns, hasGap } = $derived(grid);
</script>

<div class="boards">
  {#await later(game.ui.loadMiniature?.() ?? Promise.resolve(undefined)) then loaded}
    <ul class={{ large: items.length <= 2 }} style:--columns={columns}>
      {#each items as table, index (table.room)}
        <Board
          {tournament}
          {table}
          number={from + index + 1}
          wait={waits.find(({ room }) => room === table.room)}
          miniature={loaded?.miniature}
        />
      {/each}
      {#if hasGap}
        <li class="panel stack join"><ShareLink code={tournament.code} section="t" tv /></li>
      {/if}
    </ul>
  {/await}
</div>

<style>
  .boards {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  ul {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.5em;
  }
  /* A place that no table fills is for latecomers. */
  .join {
    --qr: 9.5em;
    --code: 2em;
    --address: 1em;
    align-items: center;
    justify-content: space-evenly;
    gap: 0;
    overflow: hidden;
  }
  .large {
    font-size: calc(2.4em - var(--columns) * 0.4em);
  }
  @media (--tall) {
    ul,
    .large {
      grid-auto-rows: 18em;
      grid-template-columns: repeat(auto-fit, minmax(14em, 1fr));
      font-size: 1em;
    }
  }
</style>
