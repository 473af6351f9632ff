<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { listed } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import { onMount } from 'svelte';
  import { findListing } from '../../games/games.ts';
  import { BASE } from '../../platform/router.svelte.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import { t } from '../../words/home.ts';
  import { waits } from './entries.ts';
  import type { KnownPlaces } from './places.svelte.ts';

  const REFRESH_MS = 3000;

  let { places }: { places: KnownPlaces } = $props();

  async function catchUp(): Promise<void> {
    if (document.hidden) return;
    await person.refresh();
    await places.askAfterOthers();
  }

  onMount(() => {
    void catchUp();
    let asking: Promise<unknown> | undefined;
    const timer = setInterval(
      () => (asking ??= person.refresh().then(() => (asking = undefined))),
      REFRESH_MS,
    );
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={catchUp} />

<ul>
  {#each places.list as entry (entry.code)}
    {const { code, kind, name, game, players = [], state, at } = $derived(entry)}
    {const gameName = $derived(findListing(game)?.name)}
    <li class={['row', { mine: waits(entry) }]}>
      <a class="grow" href="{BASE}{kind === 'room' ? 'r' : 't'}/{code}">
        <span class="row wrap title">
          {#if kind === 'tournament'}<Trophy />{/if}
          <b class="clip" dir="auto">{name ?? gameName}</b>
          <span class="tag" translate="no">{code}</span>
          {#if state}<span class="tag state">{t(`state.${state}`)}</span>{/if}
        </span>
        <span class="row soft">
          <span class="grow clip" translate="no">
            {kind === 'room' ? listed(players.map(isolated)) : gameName}
          </span>
          {#if at}{t('lastVisit', { at })}{/if}
        </span>
      </a>
      {#if state === 'missing' || state === 'closed'}
        <button
          class="button small quiet"
          aria-label={t('forgetRoom', { code })}
          onclick={() => places.forget(code)}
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
  .title {
    row-gap: 0;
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
