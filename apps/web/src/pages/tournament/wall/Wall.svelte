<!-- A tournament for a projector. Everything on it is sized in em, and the em follows the window. -->
<script lang="ts">
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import { onMount } from 'svelte';
  import type { LoadedGame } from '../../../games/games.ts';
  import LanguageOffer from '../../../widgets/LanguageOffer.svelte';
  import LanguageSelect from '../../../widgets/LanguageSelect.svelte';
  import ShareLink from '../../../widgets/ShareLink.svelte';
  import type { TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import Podium from '../Podium.svelte';
  import { hasResults, latestOf } from '../sayings.ts';
  import { t } from '../../../words/tournament.ts';
  import Boards from './Boards.svelte';
  import Fitted from './Fitted.svelte';
  import { footerOf } from './footer.ts';
  import Join from './Join.svelte';
  import Leaders from './Leaders.svelte';
  import Pager from './Pager.svelte';
  import { gridOf } from './pages.ts';
  import Roll from './Roll.svelte';

  const TURN_MS = 10_000;

  let { session, tournament, game }: TournamentProps & { game: LoadedGame } = $props();
  const { name, code, status, rounds, notice } = $derived(tournament);
  let turns = $state(0);
  const footer = $derived(footerOf(tournament, session.waits, session.status === 'offline', turns));
  const grid = $derived(gridOf(latestOf(tournament), game.seats.max > 4 ? 6 : 8, turns));
  const joinsAtSide = $derived(status === 'playing' && (!grid.hasGap || grid.pages > 1));
  const turn = (): number => (turns += 1);

  onMount(() => {
    const timer = setInterval(turn, TURN_MS);
    return () => clearInterval(timer);
  });
</script>

<main class={status}>
  <header class="panel">
    <h1><Fitted text={name} /></h1>
    <LanguageOffer />
    <LanguageSelect />
    {#if status === 'playing'}<Pager page={grid.page} pages={grid.pages} onturn={turn} />{/if}
    <p class="display" data-prompt>
      {#if status === 'lobby'}{t('about', { game: game.name, rounds })}
      {:else if status === 'playing'}{t('round', { round: tournament.tables.length, rounds })}
      {:else}{t('standings.final')}{/if}
    </p>
  </header>
  {#if status === 'lobby'}
    <section class="panel stack join">
      <h2>{t('share')}</h2>
      <ShareLink {code} section="t" tv />
    </section>
    <Roll {tournament} {turns} onturn={turn} />
  {:else}
    {#if status === 'playing'}
      <Boards {tournament} {game} waits={session.waits} {grid} />
    {:else if !hasResults(tournament)}
      <p class="panel display nothing">{t('says.noResults')}</p>
    {:else}
      <div class="podium"><Podium {tournament} /></div>
    {/if}
    <div class="side">
      <Leaders {tournament} most={joinsAtSide ? 10 : 14} {turns} onturn={turn} />
      {#if joinsAtSide}<Join {code} />{/if}
    </div>
  {/if}
  {#if notice || footer}
    <footer class="panel" aria-live="polite">
      {#if notice}<p class="row notice"><Megaphone /><b dir="auto">{notice.text}</b></p>{/if}
      {#if footer}<p class="grow">{footer}</p>{/if}
    </footer>
  {/if}
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 18em;
    gap: 0.5em;
    height: 100dvh;
    padding: 0.5em;
    font-size: max(0.75rem, min(100vw / 76, 100dvh / 42.75));
    line-height: 1.2;
  }
  .lobby {
    grid-template-columns: 28em minmax(0, 1fr);
  }
  header,
  footer {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
    padding: 0.25em 0.8em;
  }
  h1,
  header p {
    font-size: 2em;
    line-height: 1.3;
  }
  h1 {
    flex: 1 1 8em;
    min-width: 0;
  }
  .side {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5em;
  }
  header p {
    flex: none;
    color: var(--accent);
  }
  footer {
    flex-wrap: wrap;
    row-gap: 0.1em;
  }
  footer .grow {
    flex-basis: 20em;
  }
  footer p {
    font-size: 1.3em;
    font-weight: 800;
  }
  .notice {
    max-width: 100%;
    padding: 0 0.4em;
    border-radius: 0.4em;
    background: var(--glow);
    overflow-wrap: anywhere;
  }
  .join {
    --qr: min(21em, 48vh);
    --code: 4em;
    --address: 1.5em;
    align-items: center;
    justify-content: space-evenly;
    padding: 0.8em;
    font-size: 1em;
  }
  h2 {
    font-size: 2em;
  }
  .nothing {
    display: grid;
    place-content: center;
    padding: 1.5em;
    font-size: 2.4em;
    line-height: 1.25;
    text-align: center;
  }
  .podium {
    display: grid;
    min-height: 0;
    font-size: 1.9em;
  }
  .podium > :global(ol) {
    padding: 0.8em;
  }
  @media (--tall) {
    main,
    .lobby {
      grid-template: auto / minmax(0, 1fr);
      height: auto;
      min-height: 100dvh;
    }
    header {
      flex-wrap: wrap;
    }
    .podium {
      font-size: 1em;
    }
  }
</style>
