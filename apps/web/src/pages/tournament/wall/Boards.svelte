<!-- As many of the round's tables as can be read from the back of a room. -->
<script lang="ts">
  import type { TableWait, Tournament } from '@tableside/protocol';
  import type { LoadedGame } from '../../../games/games.ts';
  import ShareLink from '../../../widgets/ShareLink.svelte';
  import { latestOf } from '../sayings.ts';
  import { later } from '../../../widgets/later.ts';
  import Board from './Board.svelte';
  import Pager from './Pager.svelte';
  import { pageOf } from './pages.ts';

  interface Props {
    tournament: Tournament;
    game: LoadedGame;
    waits: TableWait[];
    turns: number;
    onturn: () => void;
  }
  let { tournament, game, waits, turns, onturn }: Props = $props();
  const { items, from, page, pages } = $derived(
    pageOf(latestOf(tournament), game.seats.max > 4 ? 6 : 8, turns),
  );
  const columns = $derived(items.length <= 2 ? items.length : Math.ceil(items.length / 2));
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
      {#if items.length % columns > 0}
        <li class="panel stack join"><ShareLink code={tournament.code} section="t" tv /></li>
      {/if}
    </ul>
  {/await}
  <div class="pager"><Pager {page} {pages} {onturn} /></div>
</div>

<style>
  .boards {
    position: relative;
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
    justify-content: space-evenly;
    gap: 0;
    overflow: hidden;
  }
  .large {
    font-size: calc(2.4em - var(--columns) * 0.4em);
  }
  /* It stands in the middle of the wall's top bar. */
  .pager {
    position: absolute;
    right: 0;
    bottom: calc(100% + 2.05em);
    translate: 0 50%;
  }
  @media (--tall) {
    ul,
    .large {
      grid-auto-rows: 18em;
      grid-template-columns: repeat(auto-fit, minmax(14em, 1fr));
      font-size: 1em;
    }
    .pager {
      position: static;
      translate: none;
    }
  }
</style>
