<script lang="ts">
  import type { PastMatch, Room } from '@tableside/protocol';
  import { findListing } from '../games/registry.ts';
  import { BASE } from '../router.svelte.ts';
  import { isolated, listed } from '../text.ts';
  import { scoreboard } from './scoreboard.ts';
  import { text } from './text.ts';

  let { room }: { room: Room } = $props();

  function outcome({ result, players }: PastMatch): string {
    if (!result) return text.abandoned;
    const names = result.winners.map((seat) => isolated(players[seat]?.name ?? ''));
    return names.length > 0 ? text.wonBy(listed(names)) : text.noWinner;
  }
</script>

<section class="stack" aria-label={text.evening}>
  <h2>{text.evening}</h2>
  <ul class="row wrap">
    {#each scoreboard(room.history) as { member, name, wins } (member)}
      <li class="row tally">
        <b class="clip"><bdi>{name}</bdi></b> <span class="tag">{text.wins(wins)}</span>
      </li>
    {/each}
  </ul>
  <ol>
    {#each room.history.toReversed() as past (past.number)}
      <li class="row">
        <span class="grow">{past.number}. <b>{findListing(past.game)?.name}</b>: {outcome(past)}</span>
        {#if past.result}<a
            class="button small quiet"
            href="{BASE}r/{room.code}/matches/{past.number}"
            target="_blank"
          >
            {text.replay}
          </a>{/if}
      </li>
    {:else}
      <li class="soft">{text.noMatches}</li>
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
