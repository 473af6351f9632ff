<script lang="ts">
  import type { PastMatch, Room } from '@tableside/protocol';
  import { findListing } from '../games/registry.ts';
  import { BASE } from '../router.svelte.ts';
  import { isolated, listed } from '../language/translator.ts';
  import { scoreboard } from './scoreboard.ts';
  import { t } from './text.ts';

  let { room, tv = false }: { room: Room; tv?: boolean } = $props();

  function outcome({ number, game: id, result, players }: PastMatch): string {
    const game = findListing(id)?.name ?? id;
    if (!result) return t('past.abandoned', { number, game });
    const names = listed(result.winners.map((seat) => isolated(players[seat]?.name ?? '')));
    return t(names ? 'past.won' : 'past.drawn', { number, game, names });
  }
</script>

<section class="stack" aria-label={t('evening')}>
  <h2>{t('evening')}</h2>
  <ul class="row wrap">
    {#each scoreboard(room.history) as { member, name, wins } (member)}
      <li class="row tally">
        <b class="clip" dir="auto" translate="no">{name}</b>
        <span class="tag">{t('wins', { count: wins })}</span>
      </li>
    {/each}
  </ul>
  <ol hidden={tv}>
    {#each room.history.toReversed() as past (past.number)}
      <li class="row">
        <span class="grow">{outcome(past)}</span>
        {#if past.result}<a
            class="button small quiet"
            href="{BASE}r/{room.code}/matches/{past.number}"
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
