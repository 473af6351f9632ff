<script lang="ts">
  import type { Listing } from '@tableside/kit';
  import { listings } from '../../games/games.ts';
  import { languageToOffer } from '../../platform/language/choice.svelte.ts';
  import { isInTournament } from '../../platform/storage/tournaments.ts';
  import JoinBox from '../../widgets/JoinBox.svelte';
  import LanguageSelect from '../../widgets/LanguageSelect.svelte';
  import TopBar from '../../widgets/TopBar.svelte';
  import { t } from '../../words/home.ts';
  import GameCard from './GameCard.svelte';
  import NewRoom from './NewRoom.svelte';
  import RoomList from './RoomList.svelte';
  import { KnownRooms } from './rooms.svelte.ts';
  import Tournaments from './Tournaments.svelte';

  const rooms = new KnownRooms();
  let chosen = $state.raw<{ listing: Listing; against: 'friends' | 'bots' }>();
</script>

<svelte:head><title>Tableside</title></svelte:head>
<TopBar bare>
  {#if !languageToOffer()}<LanguageSelect />{/if}
</TopBar>
<main>
  <div class="hero">
    <h1>{t('title')}</h1>
    <p>{t('lead')}</p>
  </div>
  <ul class="games">
    {#each listings as listing (listing.id)}<GameCard
        {listing}
        onchoose={(against) => (chosen = { listing, against })}
      />{/each}
  </ul>
  <section class="card stack join">
    <h2>{t('invited')}</h2>
    <JoinBox />
  </section>
  <section class={['card stack recent', { waiting: rooms.list[0]?.state === 'mine' }]}>
    <h2>{t('recent')}</h2>
    <RoomList {rooms} />
  </section>
  <section class={['card stack club', { waiting: isInTournament() }]}><Tournaments /></section>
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
  .foot {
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
    .hero,
    .join,
    .waiting {
      order: -1;
    }
  }
</style>
