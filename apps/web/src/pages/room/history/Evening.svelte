<script lang="ts">
  import { listed } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import { standingsOf, type PastMatch, type Room } from '@tableside/protocol';
  import { findListing } from '../../../games/games.ts';
  import { pageOf } from '../../../platform/invitation.ts';
  import { t } from '../../../words/history.ts';
  import History from './History.svelte';
  import { scoreboard } from './scoreboard.ts';

  const LATEST = 3;

  let { room, tv = false }: { room: Room; tv?: boolean } = $props();
  let open = $state(false);

  function outcome(past: PastMatch): string {
    const { number, game: id, result } = past;
    const game = findListing(id)?.name ?? id;
    if (!result) return t('past.abandoned', { number, game });
    const names = listed(standingsOf(past).flatMap(({ won, name }) => (won ? [isolated(name)] : [])));
    if (names) return t('past.won', { number, game, names });
    return t(result.winners.length > 0 ? 'past.covered' : 'past.drawn', { number, game });
  }
</script>

<section class="stack" aria-label={t('evening')}>
  <div class="row">
    <h2 class="grow">{t('evening')}</h2>
    {#if !tv && room.history.length > 0}<button class="button small" onclick={() => (open = true)}>
        {t('history')}
      </button>{/if}
  </div>
  <ul class="row wrap">
    {#each scoreboard(room.history) as { key, name, wins } (key)}
      <li class="row tally">
        <b class="clip" dir="auto" translate="no">{name}</b>
        <span class="tag">{t('wins', { count: wins })}</span>
      </li>
    {/each}
  </ul>
  <ol hidden={tv}>
    {#each room.history.slice(-LATEST).toReversed() as past (past.number)}
      <li class="row">
        <span class="grow">{outcome(past)}</span>
        {#if past.result}<a
            class="button small quiet"
            href={pageOf(room, `matches/${past.number}`)}
            target="_blank"
          >
            {t('replay')}
          </a>{/if}
      </li>
    {:else}
      <li class="soft">{t('noMatches')}</li>
    {/each}
  </ol>
</section>
{#if open}<History {room} onclose={() => (open = false)} />{/if}

<style>
  section {
    gap: 0.3rem;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.05rem;
  }
  ul {
    gap: 0.1rem 0.7rem;
  }
  .tally {
    gap: 0.25rem;
    max-width: 100%;
  }
  a {
    color: var(--accent);
  }
</style>
