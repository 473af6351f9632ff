<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import { hasPlayed, rankEntrants, type Tournament } from '@tableside/protocol';
  import { t } from '../../../words/tournament.ts';
  import Fitted from './Fitted.svelte';
  import Pager from './Pager.svelte';
  import { pageOf } from './pages.ts';

  interface Props {
    tournament: Tournament;
    /** How many lines there is room for. */
    most: number;
    turns: number;
    onturn: () => void;
  }
  let { tournament, most, turns, onturn }: Props = $props();
  const { entrants, tables } = $derived(tournament);
  const standings = $derived(rankEntrants({ entrants, tables }));
  const { items, page, pages } = $derived(pageOf(standings, most, turns));
</script>

<section class="panel">
  <div class="row">
    <h2 class="grow"><Fitted text={t('standings')} isName={false} /></h2>
    <Pager {page} {pages} {onturn} />
  </div>
  <ol>
    {#each items as { entrant, rank, name, points, results, withdrawn } (entrant)}
      <li class={{ top: Number(rank) <= 3 && points > 0 }}>
        <span class="display">{hasPlayed({ results }) ? rank : '–'}</span>
        <b class="row">
          <Fitted text={name} />{#if withdrawn}<LogOut aria-label={t('tag.withdrawn')} />{/if}
        </b>
        <b>{t('figure', { points })}</b>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3em;
    padding: 0.5em 0.6em;
  }
  h2 {
    font-size: 1.6em;
    line-height: 1.3;
  }
  ol {
    display: grid;
    grid-auto-rows: minmax(0, 2.4em);
    gap: 0.1em;
    font-size: 1.25em;
  }
  li {
    display: grid;
    grid-template-columns: 1.7em minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3em;
    padding: 0 0.3em;
    border-radius: 0.4em;
    text-align: left;
  }
  li:nth-child(odd) {
    background: var(--sunk);
  }
  li.top {
    background: var(--glow);
  }
  span {
    color: var(--soft);
    text-align: center;
  }
</style>
