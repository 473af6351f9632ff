<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { Listing } from '@tableside/kit';
  import { range } from '@tableside/rules';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t } from '../../../words/lobby.ts';
  import { t as peopleText } from '../../../words/people.ts';
  import AddPlayers from './AddPlayers.svelte';
  import NameForm from '../people/NameForm.svelte';
  import PersonRow from '../people/PersonRow.svelte';

  /** The room's dialog lists them all. */
  const GUESTS_SHOWN = 4;

  let { session, snapshot, listing, tv }: RoomProps & { listing: Listing; tv: boolean } = $props();
  const { room, host, member, seat } = $derived(snapshot);
  const free = $derived(listing.seats.max - room.seats.length);
  let adding = $state(false);

  /** Each press adds one, but while the line is down another press only means that nothing has happened. */
  function addBot(level: 'easy' | 'strong'): void {
    if (session.status === 'offline') session.sendOnce({ type: 'add-bot', level });
    else void session.send({ type: 'add-bot', level });
  }
</script>

<div class="row">
  <h2 class="grow">{t('players', { seated: room.seats.length, max: listing.seats.max })}</h2>
  {#if host}<button class="button quiet small" onclick={() => session.send({ type: 'shuffle' })}>
      <Shuffle />{t('shuffle')}
    </button>{/if}
</div>
{#if member === null && !tv}<NameForm {session} {snapshot} seatFree={free > 0} />{/if}
<ul class="stack">
  {#each room.seats as person, index (person.member)}<PersonRow
      {session}
      {snapshot}
      {person}
      seat={index}
    />{/each}
  {#each range(free) as index (index)}<li class="row soft free">
      {#if listing.seatLabel}<span class="tag">{listing.seatLabel(room.seats.length + index)}</span>{/if}{t(
        'freeSeat',
      )}
    </li>{/each}
  {#each room.guests.slice(0, GUESTS_SHOWN) as person (person.member)}<PersonRow
      {session}
      {snapshot}
      {person}
    />{/each}
</ul>
{#if room.guests.length > GUESTS_SHOWN}
  <p class="soft">{t('moreGuests', { count: room.guests.length - GUESTS_SHOWN })}</p>
{/if}
{#if host && free > 0}
  <div class="row">
    {#each ['easy', 'strong'] as const as level (level)}
      <button class="button small grow" data-repeats onclick={() => addBot(level)}>
        {t(`addBot.${level}`)}
      </button>
    {/each}
  </div>
{/if}
{#if member !== null && free > 0 && !room.tournament && !room.locked}
  <button class="button small" onclick={() => (adding = true)}>{t('addHere')}</button>
{/if}
{#if adding}<AddPlayers {session} {snapshot} {free} onclose={() => (adding = false)} />{/if}
{#if member !== null && seat === null && free > 0}
  <button class="button" onclick={() => session.send({ type: 'sit' })}>{peopleText('takeSeat')}</button>
{/if}

<style>
  ul {
    flex: 1 0 auto;
    gap: 0.3rem;
  }
  .free {
    flex: 1 0 1.9rem;
    max-height: var(--target);
    padding: 0 0.7rem;
    border: 0.0625rem dashed var(--soft);
    border-radius: 0.7rem;
  }
  .grow.button {
    flex: 1;
  }
</style>
