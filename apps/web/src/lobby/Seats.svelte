<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { range } from '@tableside/rules/basics';
  import type { Listing } from '../games/contract.ts';
  import NameForm from '../room/NameForm.svelte';
  import PersonRow from '../room/PersonRow.svelte';
  import type { RoomProps } from '../room/session.svelte.ts';
  import { text as roomText } from '../room/text.ts';
  import { isolated } from '../text.ts';
  import Choice from '../ui/Choice.svelte';
  import { text } from './text.ts';

  let { session, snapshot, listing, tv }: RoomProps & { listing: Listing; tv: boolean } = $props();
  const { room, host, member, seat } = $derived(snapshot);
  const free = $derived(listing.seats.max - room.seats.length);
  const lacking = $derived(listing.seats.min - room.seats.length);
  const hostName = $derived(
    [...room.seats, ...room.guests].find((person) => person.member === room.host)?.name ?? '',
  );
  const status = $derived.by(() => {
    if (host) return lacking > 0 ? text.needs(lacking) : text.ready;
    return seat === null && free === 0 && !tv ? text.full : text.waitingFor(isolated(hostName));
  });
</script>

<div class="row">
  <h2 class="grow">{text.players(room.seats.length, listing.seats.max)}</h2>
  {#if host}<button class="button quiet small" onclick={() => session.send({ type: 'shuffle' })}>
      <Shuffle />{text.shuffle}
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
  {#each range(free) as index (index)}<li class="row soft free">{text.freeSeat}</li>{/each}
  {#each room.guests as person (person.member)}<PersonRow {session} {snapshot} {person} />{/each}
</ul>
{#if host && free > 0}
  <div class="row">
    {#each ['easy', 'strong'] as const as level (level)}
      <button class="button small grow" onclick={() => session.send({ type: 'add-bot', level })}>
        {text.addBot[level]}
      </button>
    {/each}
  </div>
{/if}
{#if member !== null && seat === null && free > 0}
  <button class="button" onclick={() => session.send({ type: 'sit' })}>{roomText.takeSeat}</button>
{/if}
<p class="soft" tabindex="-1" data-prompt>{status}</p>
{#if host}
  <Choice
    class="button primary"
    why={lacking > 0 ? status : undefined}
    onchoose={() => session.send({ type: 'start' })}
  >
    {text.start}
  </Choice>
{/if}

<style>
  ul {
    flex: 1 1 auto;
    gap: 0.3rem;
    overflow-y: auto;
  }
  .free {
    flex: none;
    min-height: 2.3rem;
    padding: 0 0.7rem;
    border: 0.0625rem dashed var(--soft);
    border-radius: 0.7rem;
  }
  .grow.button {
    flex: 1;
  }
  p {
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
