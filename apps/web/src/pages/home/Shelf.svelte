<!-- Many games, as boxes on a shelf. Taking one down shows its card. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import Users from '@lucide/svelte/icons/users';
  import { Dialog, type Listing } from '@tableside/kit';
  import Cover from '../../games/Cover.svelte';
  import { t as home } from '../../words/home.ts';
  import { t } from '../../words/shelf.ts';
  import GameCard from './GameCard.svelte';
  import type { Company } from './NewRoom.svelte';
  import { sought } from './sought.ts';

  let {
    listings,
    onchoose,
  }: { listings: Listing[]; onchoose: (listing: Listing, against: Company) => void } = $props();
  /** More than a row of them is searched, and would push what is under it out of sight. */
  const long = $derived(listings.length > 5);
  let typed = $state('');
  let players = $state(0);
  let taken = $state.raw<Listing>();
  const shown = $derived(sought(listings, typed, players));
  const counts = $derived([1, 2, 3, 4, 5, 6].filter((count) => sought(listings, '', count).length > 0));

  function choose(listing: Listing, against: Company): void {
    taken = undefined;
    onchoose(listing, against);
  }
</script>

<section class={['stack', { long }]} aria-label={t('games')}>
  <div class="row" hidden={!long}>
    <input
      class="grow"
      bind:value={typed}
      aria-label={t('search')}
      placeholder={t('search')}
      autocomplete="off"
    />
    <select bind:value={players} aria-label={t('forPlayers')}>
      <option value={0}>{t('anyPlayers')}</option>
      {#each counts as count (count)}<option value={count}>{home('players', { count })}</option>{/each}
    </select>
  </div>
  <p class={shown.length > 0 ? 'sr-only' : 'card'} role="status">{t('found', { count: shown.length })}</p>
  <ul>
    {#each shown as listing (listing.id)}
      {const { min, max } = $derived(listing.seats)}
      <li class="card">
        <div class="cover"><Cover {listing} /></div>
        <h2><button aria-haspopup="dialog" onclick={() => (taken = listing)}>{listing.name}</button></h2>
        <p class="row wrap soft">
          <span class="row">
            <Users />{min === max ? home('players', { count: min }) : home('playerRange', { min, max })}
          </span>
          <span class="row"><Clock />{home('minutes', { minutes: listing.minutes })}</span>
        </p>
      </li>
    {/each}
  </ul>
</section>
{#if taken}
  {const listing = $derived(taken)}
  <Dialog title={listing.name} onclose={() => (taken = undefined)}>
    <ul class="taken"><GameCard {listing} onchoose={(against) => choose(listing, against)} /></ul>
  </Dialog>
{/if}

<style>
  section {
    grid-column: 1 / -1;
  }
  @media (width >= 48rem) {
    .long {
      order: 1;
    }
  }
  section ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(9rem, 20vw, 12rem), 1fr));
    gap: 0.75rem;
  }
  li {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    padding: 0 0 0.5rem;
    overflow: hidden;
    transition: translate 0.15s;
  }
  li:hover {
    translate: 0 -0.15rem;
  }
  .cover {
    height: 5.5rem;
  }
  h2 {
    font-size: 1.1rem;
  }
  button {
    width: 100%;
    min-height: var(--target);
    padding: 0.2rem 0.6rem 0;
    outline: none;
    text-align: left;
    overflow-wrap: anywhere;
  }
  /* The whole box can be pressed. */
  button::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: var(--round);
  }
  button:focus-visible::after {
    outline: 0.1875rem solid var(--accent);
    outline-offset: -0.1875rem;
  }
  li p {
    gap: 0 0.6rem;
    padding: 0 0.6rem;
    font-size: 0.8rem;
  }
  li span {
    gap: 0.25rem;
  }
  .taken :global(h2) {
    display: none;
  }
  .taken {
    margin-bottom: 0.6rem;
  }
</style>
