<script lang="ts">
  import { listed } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import { onMount } from 'svelte';
  import { findListing } from '../../games/games.ts';
  import { BASE } from '../../platform/router.svelte.ts';
  import { t } from '../../words/home.ts';
  import type { KnownRooms } from './rooms.svelte.ts';

  let { rooms }: { rooms: KnownRooms } = $props();
  const refresh = (): void => void (document.hidden || rooms.refresh());
  onMount(refresh);
</script>

<svelte:document onvisibilitychange={refresh} />

<ul>
  {#each rooms.list as { code, name, game, players = [], state, at } (code)}
    <li class={['row', state]}>
      <a class="grow" href="{BASE}r/{code}">
        <span class="row">
          <b class="clip" dir="auto">{name ?? findListing(game)?.name}</b>
          <span class="tag" translate="no">{code}</span>
          {#if state}<span class="tag state">{t(`state.${state}`)}</span>{/if}
        </span>
        <span class="row soft">
          <span class="grow clip" translate="no">{listed(players.map(isolated))}</span>
          {#if at}{t('lastVisit', { at })}{/if}
        </span>
      </a>
      {#if state === 'missing' || state === 'closed'}
        <button
          class="button small quiet"
          aria-label={t('forgetRoom', { code })}
          onclick={() => rooms.forget(code)}
        >
          {t('forget')}
        </button>
      {/if}
    </li>
  {:else}
    <li class="soft none">{t('noRecent')}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 0.4rem;
  }
  li.row {
    gap: 0;
    border: 0.0625rem solid var(--line);
    border-radius: 0.7rem;
  }
  a {
    min-height: var(--target);
    padding: 0.15rem 0.6rem;
    color: inherit;
    line-height: 1.25;
    text-decoration-line: none;
  }
  .state {
    margin-left: auto;
  }
  .mine {
    background: var(--glow);
  }
  .mine .state {
    background: var(--accent);
    color: var(--on-accent);
  }
  .none {
    grid-column: 1 / -1;
  }
</style>
