<!-- A tournament's page, for its organiser, its entrants and whoever else looks in. -->
<script lang="ts">
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import { Choice } from '@tableside/kit';
  import { keepFocus, Prompt } from '@tableside/kit/shell';
  import { tick } from 'svelte';
  import type { LoadedGame } from '../../../games/games.ts';
  import HowToPlay from '../../../games/HowToPlay.svelte';
  import { go } from '../../../platform/router.svelte.ts';
  import { watchOutage } from '../../../sessions/outage.svelte.ts';
  import { callToTable } from '../../../sessions/tournament-call.svelte.ts';
  import type { TournamentProps } from '../../../sessions/tournament-session.svelte.ts';
  import TopBar from '../../../widgets/TopBar.svelte';
  import { t as roomText } from '../../../words/room.ts';
  import { t } from '../../../words/tournament.ts';
  import Podium from '../Podium.svelte';
  import { headline, isMidRound } from '../sayings.ts';
  import Confirm from '../../../widgets/Confirm.svelte';
  import Controls from './Controls.svelte';
  import Door from './Door.svelte';
  import EnrolForm from './EnrolForm.svelte';
  import EntrantDialog from './EntrantDialog.svelte';
  import Entrants from './Entrants.svelte';
  import NextEvent from './NextEvent.svelte';
  import Conduct from './Conduct.svelte';
  import Overhear from './Overhear.svelte';
  import OwnPlace from './OwnPlace.svelte';
  import { watchSeason } from './season.svelte.ts';
  import Season from './Season.svelte';
  import Share from './Share.svelte';
  import Standings from './Standings.svelte';
  import Tables from './Tables.svelte';

  let { session, tournament, game }: TournamentProps & { game: LoadedGame } = $props();
  const { role, isOrganiser, ownTable } = $derived(session);
  const { status, notice, rounds, entrants, paused } = $derived(tournament);
  const next = $derived(tournament.tables.length + 1);
  const canStart = $derived(isOrganiser && status !== 'finished' && !isMidRound(tournament));
  const canEnter = $derived(!role.entrant && !role.asking && status !== 'finished');
  const own = $derived(entrants.find(({ id }) => id === role.entrant));
  const ownWaiting = $derived(own?.status === 'waiting' ? own.id : undefined);
  let chosen = $state<string>();
  const entrant = $derived(entrants.find(({ id }) => id === chosen));
  const onchoose = $derived(isOrganiser ? choose : undefined);
  const outage = watchOutage(() => session.status);
  const says = $derived(outage() ?? callToTable(session) ?? headline(tournament, role, isOrganiser));
  const watched = watchSeason(() => tournament);
  const season = $derived(watched.season);
  const regulars = $derived(season?.regulars ?? []);
  let isContinuing = $state(false);

  /** The name that was pressed, to which focus goes back. */
  let opener: HTMLElement | null = null;

  function choose(id: string): void {
    [chosen, opener] = [id, document.activeElement as HTMLElement | null];
  }

  async function closeEntrant(): Promise<void> {
    chosen = undefined;
    await tick();
    opener?.focus();
  }

  // An organiser who plays needs nobody's approval.
  $effect(() => {
    if (isOrganiser && ownWaiting) void session.send({ type: 'admit', entrant: ownWaiting });
  });
</script>

<div class="hall" {@attach keepFocus}>
  <TopBar title={tournament.name}>
    <p class="grow clip soft">
      <b class="name" aria-hidden="true"><bdi>{tournament.name}</bdi></b>
      {t('about', { game: game.name, rounds })}
    </p>
  </TopBar>
  <main class="docked">
    <Prompt {says} mine={canStart || ownTable !== undefined}>
      {#if ownTable}
        <Choice class="button primary" onchoose={() => session.goToTable(ownTable)}>{t('toTable')}</Choice>
      {:else if canStart}
        {#key next}
          <Choice
            class="button primary"
            why={entrants.some((each) => each.status === 'in') ? undefined : says}
            onchoose={() => session.startRound(next)}
          >
            {t('start', { round: next })}
          </Choice>
        {/key}
      {:else if isOrganiser && status === 'playing'}
        {#key paused}
          <Choice
            class={['button', { primary: paused }]}
            onchoose={() => session.send({ type: 'set', paused: !paused })}
          >
            {t(paused ? 'resume' : 'pause')}
          </Choice>
        {/key}
      {:else if tournament.next}
        <Choice class="button primary" onchoose={() => go(`t/${tournament.next}`)}>{t('next.go')}</Choice>
      {/if}
    </Prompt>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a box that scrolls must be reachable by keyboard) -->
    <div class="cards" tabindex="0" role="group" aria-label={tournament.name}>
      <div class="column">
        {#if notice}
          <p class="panel row notice" role="status"><Megaphone /><b dir="auto">{notice.text}</b></p>
        {/if}
        {#if canEnter && !isOrganiser}<EnrolForm {session} {tournament} />{/if}
        {#if isOrganiser}<Door {session} {tournament} {regulars} />{/if}
        {#if status === 'finished'}<Podium {tournament} />{/if}
        {#if status === 'lobby'}<Entrants {session} {tournament} {onchoose} />{/if}
        {#if status === 'playing' && isOrganiser}
          <Tables {session} {tournament} />
          <Overhear {session} {tournament} />
          <Entrants {session} {tournament} {onchoose} />
        {/if}
        {#if status !== 'lobby'}<Standings {session} {tournament} {onchoose} />{/if}
        {#if season}<Season {session} {tournament} {season} {onchoose} onrenamed={watched.refresh} />{/if}
        {#if status === 'finished' && isOrganiser && next > 1}<Overhear {session} {tournament} />{/if}
        {#if status === 'playing' && !isOrganiser}<Tables {session} {tournament} />{/if}
        {#if status === 'lobby' || (status === 'playing' && !isOrganiser)}
          <section class="panel stack rules">
            <h2>{roomText('rulesOf', { game: game.name })}</h2>
            <HowToPlay {game} options={tournament.options} brief />
            {#if status === 'lobby'}<p class="soft">{t('scoring')}</p>{/if}
          </section>
        {/if}
      </div>
      <div class={['column', { first: isOrganiser && status === 'lobby' }]}>
        {#if status === 'lobby'}<Share {tournament} />{/if}
        {#if isOrganiser}
          <Controls {session} {tournament} onnext={() => (isContinuing = true)} />
          <Conduct {session} {tournament} />
        {/if}
        {#if status !== 'lobby'}<Share {tournament} />{/if}
        {#if canEnter && isOrganiser}<EnrolForm {session} {tournament} />{/if}
        <OwnPlace {session} />
        {#if own?.status === 'in' && status !== 'finished'}
          <Confirm
            label={t('leave')}
            how={t('leave.how')}
            onconfirm={() => session.send({ type: 'withdraw' })}
          />
        {/if}
      </div>
    </div>
    <p class="sr-only" aria-live="polite">{says}</p>
  </main>
</div>
{#if entrant}<EntrantDialog {session} {tournament} {entrant} {regulars} onclose={closeEntrant} />{/if}
{#if isContinuing}<NextEvent {session} {tournament} onclose={() => (isContinuing = false)} />{/if}

<style>
  .hall {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    min-height: 18rem;
  }
  main {
    width: min(100%, 96rem);
    margin-inline: auto;
    padding: var(--gap);
  }
  .cards {
    position: relative;
    display: grid;
    grid-auto-rows: minmax(max-content, 1fr);
    grid-template-columns: minmax(0, 1fr) clamp(19rem, 25vw, 24rem);
    gap: var(--gap);
    overflow-y: auto;
    border-radius: var(--round);
    scrollbar-width: thin;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
  }
  .column > :global(.panel) {
    padding: 0.75rem;
  }
  /* The top bar drops its title on a compact window. */
  .name {
    margin-right: 0.3rem;
    color: var(--ink);
    font-size: 1rem;
  }
  @media (--wide) {
    .name {
      display: none;
    }
  }
  .notice {
    background: var(--glow);
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
  .rules {
    --rule: 9rem;
  }
  @media (width < 46rem) {
    .cards {
      grid-auto-rows: max-content;
      grid-template-columns: minmax(0, 1fr);
    }
    .first {
      order: -1;
    }
  }
</style>
