<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { Choice, More } from '@tableside/kit';
  import { Prompt } from '@tableside/kit/shell';
  import { findListing, type LoadedGame } from '../../../games/games.ts';
  import HowToPlay from '../../../games/HowToPlay.svelte';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t } from '../../../words/lobby.ts';
  import { t as roomText } from '../../../words/room.ts';
  import Evening from '../history/Evening.svelte';
  import Invite from '../people/Invite.svelte';
  import { nameIn } from '../people/people.ts';
  import WaitForHost from '../people/WaitForHost.svelte';
  import Briefing from './Briefing.svelte';
  import { startOrder } from './newcomer.ts';
  import Seats from './Seats.svelte';
  import Setup from './Setup.svelte';

  interface Props extends RoomProps {
    game: LoadedGame | undefined;
    tv: boolean;
    onlearn: () => void;
  }
  let { session, snapshot, game, tv, onlearn }: Props = $props();
  const { room, host, seat } = $derived(snapshot);
  const offered = $derived(findListing(room.game));
  const listing = $derived(offered ?? game);
  const lacking = $derived((listing?.seats.min ?? 0) - room.seats.length);
  const status = $derived.by(() => {
    if (host && !offered) return t('gone');
    if (host) return lacking > 0 ? t('needs', { count: lacking }) : t('ready');
    if (room.waiting.includes(snapshot.member ?? '')) return t('benched');
    if (seat === null && room.seats.length === listing?.seats.max && !tv) return t('full');
    return t('waitingFor', { host: nameIn(room, room.host) });
  });
</script>

<div class="docked">
  <Prompt says={status} mine={host && lacking <= 0}>
    {#if game?.loadLesson && !tv}
      <Choice class="button" onchoose={onlearn}>
        <GraduationCap />{t('learn')}
      </Choice>
    {/if}
    {#if host}
      <Choice
        class="button primary"
        why={lacking > 0 || !offered ? status : undefined}
        onchoose={() => session.sendOnce(startOrder(room.game))}
      >
        {t('start')}
      </Choice>
    {:else}
      <WaitForHost {session} {snapshot} />
    {/if}
  </Prompt>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a box that scrolls must be reachable by keyboard) -->
  <div class={['cards', { tv }]} tabindex="0" role="group" aria-label={listing?.name}>
    {#if listing}
      <section class="panel stack seats">
        <Seats {session} {snapshot} {listing} {tv} />
        {#if room.history.length > 0}<Evening {session} {snapshot} {tv} />{/if}
      </section>
      <div class="panel invite"><Invite {room} {tv} /></div>
      {#if !tv}<section class="panel stack setup"><Setup {session} {snapshot} {listing} /></section>{/if}
    {/if}
    <section class="panel stack rules" aria-label={roomText('rules')}>
      <h2>{roomText('rules')}</h2>
      {#if game}<HowToPlay {game} options={room.options} brief />{/if}
    </section>
    {#if !tv}<More />{/if}
  </div>
</div>
{#if game}<Briefing {session} {snapshot} {game} {onlearn} />{/if}

<style>
  .cards {
    display: grid;
    grid-template:
      'invite seats setup' minmax(max-content, 1fr)
      'rules rules rules' max-content / 4fr 5fr 5fr;
    gap: var(--gap);
    overflow-y: auto;
    border-radius: var(--round);
    scrollbar-width: thin;
    -webkit-user-select: text;
    user-select: text;
  }
  .panel {
    gap: 0.4rem;
    min-width: 0;
    padding: 0.75rem;
  }
  .seats {
    grid-area: seats;
  }
  .invite {
    --qr: min(14vw, 30vh);
    --code: clamp(1.6rem, 2.6vw, 2.6rem);
    display: grid;
    grid-area: invite;
    grid-template-columns: minmax(0, 1fr);
  }
  .setup {
    grid-area: setup;
    gap: 0.15rem;
  }
  .rules {
    --rule: 9rem;
    grid-area: rules;
  }
  /* A laptop has room for the pictures and their titles. The top bar has the rest. */
  @media (--wide) and (height < 47rem) {
    .cards:not(.tv) .rules {
      --rule-picture: 2.75rem;
      --rule-words: none;
      padding-block: 0.5rem;
    }
    .cards:not(.tv) .invite {
      --qr: 21vh;
      --code: 1.7rem;
    }
    .cards:not(.tv) h2 {
      display: none;
    }
  }
  @media (--wide) {
    .tv {
      grid-template: 'invite seats rules' minmax(max-content, 1fr) / 4fr 4fr 8fr;
    }
    .tv .invite {
      --qr: 17vw;
      --code: 2.6rem;
      text-align: center;
    }
    .tv .rules {
      --rule: 40%;
    }
  }
  @media (--large) {
    .tv .rules {
      --rule-picture: 7rem;
      font-size: 1.2rem;
    }
    .tv .seats {
      --target: 5rem;
      font-size: 1.35rem;
    }
  }
  @media (--compact) {
    .cards {
      grid-auto-rows: max-content;
      grid-template: none / repeat(auto-fit, minmax(17rem, 1fr));
    }
    .cards > .panel {
      --qr: 10rem;
      grid-area: auto;
    }
    .cards > .rules {
      grid-column: 1 / -1;
    }
  }
</style>
