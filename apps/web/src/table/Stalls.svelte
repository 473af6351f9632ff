<!-- Whatever is holding the table up, each with its way out. -->
<script lang="ts">
  import { LIMITS } from '@tableside/protocol';
  import type { RoomProps } from '../room/session.svelte.ts';
  import { isolated } from '../text.ts';
  import { text } from './text.ts';

  let { session, snapshot }: RoomProps = $props();
  const { room, seat, host } = $derived(snapshot);
  const away = $derived(
    seat !== null || host ? room.seats.filter(({ connected, covered }) => !connected && !covered) : [],
  );
  const graceOver = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, LIMITS.coverAfterMs));
</script>

{#snippet stall(says: string, label: string, onclick: () => unknown)}
  <div class="card stack"><b>{says}</b><button class="button small primary" {onclick}>{label}</button></div>
{/snippet}

{#if room.paused && host}{@render stall(text.paused, text.resume, () =>
    session.send({ type: 'resume' }),
  )}{/if}
{#if seat !== null && room.seats[seat]?.covered}{@render stall(text.covered, text.takeBack, () =>
    session.send({ type: 'return' }),
  )}{/if}
{#each away as { member, name } (member)}
  {#await graceOver() then}
    {@render stall(text.away(isolated(name)), text.askForBot, () => session.send({ type: 'cover', member }))}
  {/await}
{/each}

<style>
  .card {
    border-color: var(--gold);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
    animation: rise 0.3s;
  }
</style>
