<!-- What stands beside the table. It outlives the lobby and every match, and so does a message being written in it. -->
<script lang="ts">
  import type { Coaching } from '../../table/coach/coaching.svelte.ts';
  import Log from '../../table/frame/Log.svelte';
  import type { Talk } from '../../table/frame/talk.svelte.ts';
  import type { PacedTable } from '../../table/queue/paced-table.svelte.ts';
  import { later } from '../../widgets/later.ts';
  import Chat from './Chat.svelte';
  import Evening from './history/Evening.svelte';
  import Invite from './people/Invite.svelte';
  import NameForm from './people/NameForm.svelte';
  import type { RoomProps } from '../../sessions/room-session.svelte.ts';

  interface Props extends RoomProps {
    table: PacedTable | undefined;
    talk: Talk;
    coaching: Coaching;
    tv: boolean;
    isWall: boolean;
  }
  let { session, snapshot, table, talk, coaching, tv, isWall }: Props = $props();
  const { room, member } = $derived(snapshot);
  const inMatch = $derived(room.status !== 'lobby');
  const silent = $derived(isWall || snapshot.chat.length === 0);
  const amongBots = $derived(
    inMatch && room.spectators === 0 && room.seats.every((other) => other.level || other.member === member),
  );
  const mayWrite = $derived(!tv && (member === null ? inMatch : !amongBots));
</script>

{#if tv && inMatch}
  <div class="panel invite"><Invite {room} tv /></div>
{/if}
{#if table && coaching.offered}
  {#await later(import('../../table/coach/CoachPanel.svelte')) then found}
    {#if found}<found.default {coaching} {table} {tv} />{/if}
  {/await}
{/if}
{#if tv && !isWall && table?.winners}
  <div class="panel"><Evening {session} {snapshot} tv /></div>
{:else if table}
  <Log {table} {talk} />
{/if}
<section class={['panel stack chat', { silent, unused: silent && !mayWrite }]}>
  {#if !isWall}<Chat {session} {snapshot} firstUnread={talk.firstUnread} />{/if}
  {#if member === null && inMatch && !tv}
    <NameForm {session} {snapshot} seatFree={false} />
  {/if}
</section>

<style>
  .invite {
    --qr: min(10rem, 19vh);
    --code: 1.6rem;
  }
  .chat {
    flex: 4 1 0;
  }
  .silent {
    flex: none;
  }
  /* It does not go from under someone who is typing. */
  .unused:not(:focus-within) {
    display: none;
  }
</style>
