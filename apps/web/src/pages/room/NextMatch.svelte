<!-- What can be done once a match is over. -->
<script lang="ts">
  import Film from '@lucide/svelte/icons/film';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Again from '@lucide/svelte/icons/rotate-ccw';
  import { Choice } from '@tableside/kit';
  import { findListing } from '../../games/games.ts';
  import { pageOf } from '../../platform/invitation.ts';
  import type { RoomProps } from '../../sessions/room-session.svelte.ts';
  import { later } from '../../widgets/later.ts';
  import { t } from '../../words/lobby.ts';
  import WaitForHost from './people/WaitForHost.svelte';

  interface Props extends RoomProps {
    tv: boolean;
    /** The seat whose review is offered. */
    reviewed: number | null;
  }
  let { session, snapshot, tv, reviewed }: Props = $props();
  const { room, member, seat } = $derived(snapshot);
  const canSit = $derived(
    member !== null &&
      seat === null &&
      !room.locked &&
      room.seats.length < (findListing(room.game)?.seats.max ?? 0),
  );
</script>

{#if room.tournament}
  {#await later(import('./tournament/Return.svelte')) then found}
    {#if found}<found.default code={room.tournament.code} {tv} />{/if}
  {/await}
{:else if snapshot.host}
  {#if findListing(room.game)}<Choice
      class="button primary"
      onchoose={() => session.sendOnce({ type: 'start' })}
    >
      <Again />{t('rematch')}
    </Choice>{/if}
  <Choice onchoose={() => session.sendOnce({ type: 'configure' })}>{t('changeGame')}</Choice>
{:else if canSit}
  <Choice onchoose={() => session.sendOnce({ type: 'sit' })}>{t('sitNext')}</Choice>
{:else}
  <p class="soft">{t('hostChooses')}</p>
  <WaitForHost {session} {snapshot} />
{/if}
{#if !tv}
  {const replay = $derived(`matches/${room.match?.number}`)}
  {#if reviewed !== null}
    <a class="button" href={pageOf(room, `${replay}?review=${reviewed}`)} target="_blank">
      <GraduationCap />{t('review')}
    </a>
  {/if}
  <a class="button" href={pageOf(room, replay)} target="_blank">
    <Film />{t('watchReplay')}
  </a>
{/if}

<style>
  p {
    padding: 0 0.5rem;
    text-align: center;
  }
  @media (--tall) {
    p {
      width: 100%;
    }
  }
</style>
