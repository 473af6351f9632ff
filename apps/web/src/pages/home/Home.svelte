<script lang="ts">
  import type { Listing } from '@tableside/kit';
  import { isolated } from '@tableside/kit/shell';
  import { findListing, listings, TAKES_OUTSIDE } from '../../games/games.ts';
  import { languageToOffer } from '../../platform/language/choice.svelte.ts';
  import { isInTournament } from '../../platform/storage/tournaments.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import JoinBox from '../../widgets/JoinBox.svelte';
  import LanguageSelect from '../../widgets/LanguageSelect.svelte';
  import { later } from '../../widgets/later.ts';
  import TopBar from '../../widgets/TopBar.svelte';
  import YouButton from '../../widgets/YouButton.svelte';
  import { t as common } from '../../words/common.ts';
  import { t as peopleText } from '../../words/people.ts';
  import { t } from '../../words/home.ts';
  import { waits } from './entries.ts';
  import GameCard from './GameCard.svelte';
  import NewRoom, { type Company } from './NewRoom.svelte';
  import PlaceList from './PlaceList.svelte';
  import { KnownPlaces } from './places.svelte.ts';
  import Tournaments from './Tournaments.svelte';

  /** With more than this, the list takes the page's whole width. */
  const SHORT_LIST = 2;
  /** With more games than this, they go on a shelf that can be searched. */
  const MOST_CARDS = 4;

  const places = new KnownPlaces();
  const waiting = $derived(places.list.some(waits));
  const long = $derived(places.list.length > SHORT_LIST);
  /** The game whose lesson has just been finished. */
  const learnt = findListing((history.state as { plays?: string } | null)?.plays);
  let chosen = $state.raw<{ listing: Listing; against: Company } | undefined>(
    learnt && { listing: learnt, against: 'bots' },
  );

  history.replaceState(null, '');
</script>

<svelte:head><title>{t('tab', { waiting })}</title></svelte:head>
<TopBar bare>
  {#if !languageToOffer()}<LanguageSelect />{/if}
</TopBar>
<main class={{ apart: waiting || long }} style:--across={listings.length}>
  <div class="hero">
    <h1>{t('title')}</h1>
    <p>{t('lead')}</p>
  </div>
  {#if TAKES_OUTSIDE && listings.length > MOST_CARDS}
    {#await later(import('./Shelf.svelte')) then found}
      {#if found}<found.default
          {listings}
          onchoose={(listing, against) => (chosen = { listing, against })}
        />{/if}
    {/await}
  {:else}
    <ul class="games">
      {#each listings as listing (listing.id)}<GameCard
          {listing}
          onchoose={(against) => (chosen = { listing, against })}
        />{/each}
    </ul>
  {/if}
  <section class="card stack join">
    <h2>{t('invited')}</h2>
    <JoinBox />
  </section>
  <section class={['card stack recent', { waiting, long, near: isInTournament() }]}>
    <h2>{t('recent')}</h2>
    <PlaceList {places} />
    <div class="row wrap">
      {#if person.me}
        <YouButton label={common('you')} opens="profile" />
        <YouButton
          class="button small quiet"
          label={person.me.name
            ? peopleText('notName', { name: isolated(person.me.name) })
            : peopleText('notYou')}
          opens="leave"
        />
      {:else}
        <YouButton class="button small quiet" label={t('comeBack')} opens="recover" />
      {/if}
    </div>
  </section>
  <section class="card stack club"><Tournaments /></section>
  <p class="soft foot">{t('credits')}</p>
</main>
{#if chosen}<NewRoom {...chosen} onclose={() => (chosen = undefined)} />{/if}

<style>
  main {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 1rem;
    max-width: 70rem;
    margin: auto;
    padding: 0 1.25rem;
  }
  .hero,
  .games,
  .foot {
    grid-column: 1 / -1;
  }
  .hero {
    order: -2;
    padding-top: max(0rem, 12vh - 5.5rem);
    text-align: center;
  }
  h1 {
    font-size: clamp(2.2rem, 6vh, 3rem);
    letter-spacing: -0.02em;
  }
  .hero p {
    margin-top: 0.3rem;
    color: var(--soft);
    font-size: 1.1rem;
  }
  .games {
    display: grid;
    grid-template-columns: inherit;
    gap: 1rem;
  }
  .join,
  .club {
    align-self: start;
  }
  .long,
  .waiting {
    grid-column: 1 / -1;
  }
  .long {
    order: 1;
  }
  .waiting {
    order: -1;
  }
  .recent .row > :global(.button) {
    max-width: 100%;
  }
  @media (width >= 48rem) {
    .apart .join {
      grid-column: span 2;
    }
    .games {
      grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    }
  }
  .foot {
    order: 2;
    margin-bottom: 0.5rem;
    text-align: center;
  }
  @media (width < 48rem) {
    main {
      grid-template-columns: minmax(0, 1fr);
      padding: 0.5rem 1rem 1rem;
    }
    h1 {
      font-size: 2.3rem;
    }
    .join,
    .near {
      order: -1;
    }
  }
</style>
