<!-- The wins and the latest matches of a room's last evening. -->
<script lang="ts">
  import { listed } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import { EVENING_GAP_MS, eveningsOf, standingsOf, type PastMatch } from '@tableside/protocol';
  import { nameOfGame } from '../../../games/games.ts';
  import { pageOf } from '../../../platform/invitation.ts';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t } from '../../../words/history.ts';
  import History from './History.svelte';
  import { scoreboard } from './scoreboard.ts';

  const LATEST = 3;

  let { session, snapshot, tv = false }: RoomProps & { tv?: boolean } = $props();
  const { room } = $derived(snapshot);
  const matches = $derived(eveningsOf(room.history).at(-1) ?? []);
  const isOver = $derived(Date.now() - (matches.at(-1)?.startedAt ?? Infinity) >= EVENING_GAP_MS);
  const title = $derived(isOver ? t('lastEvening', { at: matches[0]?.startedAt ?? 0 }) : t('evening'));
  let open = $state(false);

  function outcome(past: PastMatch): string {
    const { number, game: id, result } = past;
    const game = nameOfGame(id);
    if (!result) return t('past.abandoned', { number, game });
    const names = listed(standingsOf(past).flatMap(({ won, name }) => (won ? [isolated(name)] : [])));
    if (names) return t('past.won', { number, game, names });
    return t(result.winners.length > 0 ? 'past.covered' : 'past.drawn', { number, game });
  }
</script>

<section class="stack" aria-label={title}>
  <div class="row">
    <h2 class="grow">{title}</h2>
    {#if !tv && room.history.length > 0}<button class="button small" onclick={() => (open = true)}>
        {t('history')}
      </button>{/if}
  </div>
  <ul class="row wrap">
    {#each scoreboard(matches) as { key, name, wins } (key)}
      <li class="row tally">
        <b class="clip" dir="auto" translate="no">{name}</b>
        <span class="tag">{t('wins', { count: wins })}</span>
      </li>
    {/each}
  </ul>
  <ol hidden={tv}>
    {#each matches.slice(-LATEST).toReversed() as past (past.number)}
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
{#if open}<History {session} {snapshot} onclose={() => (open = false)} />{/if}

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
