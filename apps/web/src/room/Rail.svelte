<!-- What stands beside the table. It outlives the lobby and every match, and so does a message being written in it. -->
<script lang="ts">
  import type { Coaching } from '../coach/coaching.svelte.ts';
  import Log from '../frame/Log.svelte';
  import type { Talk } from '../frame/talk.svelte.ts';
  import type { PacedTable } from '../table/paced-table.svelte.ts';
  import Chat from './Chat.svelte';
  import Evening from './Evening.svelte';
  import Invite from './Invite.svelte';
  import NameForm from './NameForm.svelte';
  import type { RoomProps } from './session.svelte.ts';

  let {
    session,
    snapshot,
    table,
    talk,
    coaching,
    tv,
  }: RoomProps & { table: PacedTable | undefined; talk: Talk; coaching: Coaching; tv: boolean } = $props();
  const { room, member } = $derived(snapshot);
  const inMatch = $derived(room.status !== 'lobby');
</script>

{#if tv && inMatch}<div class="panel invite"><Invite code={session.code} tv /></div>{/if}
{#if table && coaching.offered}
  {#await import('../coach/CoachPanel.svelte').catch(console.error) then found}
    {#if found}<found.default {coaching} {table} {tv} />{/if}
  {/await}
{/if}
{#if tv && table?.winners}
  <div class="panel"><Evening {room} tv /></div>
{:else if table}
  <Log {table} {talk} />
{/if}
<section class="panel stack chat" hidden={tv && inMatch && snapshot.chat.length === 0}>
  <Chat {session} {snapshot} />
  {#if member === null && inMatch && !tv}<NameForm {session} {snapshot} seatFree={false} />{/if}
</section>

<style>
  .invite {
    --qr: min(10rem, 19vh);
    --code: 1.6rem;
  }
  .chat {
    flex: 4 1 0;
  }
</style>
