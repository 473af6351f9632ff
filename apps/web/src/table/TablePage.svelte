<script lang="ts">
  import type { GameUi, Table } from '../games/contract.ts';
  import Chat from '../room/Chat.svelte';
  import Invite from '../room/Invite.svelte';
  import NameForm from '../room/NameForm.svelte';
  import type { RoomProps } from '../room/session.svelte.ts';
  import Hint from './Hint.svelte';
  import Log from './Log.svelte';
  import NextMatch from './NextMatch.svelte';
  import Results from './Results.svelte';
  import Stalls from './Stalls.svelte';
  import TableLayout from './TableLayout.svelte';

  let { session, snapshot, table, ui, tv }: RoomProps & { table: Table; ui: GameUi; tv: boolean } = $props();
  const { winners } = $derived(snapshot);
</script>

<TableLayout>
  {#snippet board()}<ui.Board {table} />{/snippet}
  {#snippet top()}
    {#if winners}
      <Results {table} {ui} {winners}><NextMatch {session} {snapshot} {tv} /></Results>
    {:else}
      <Stalls {session} {snapshot} />
      <Hint hint={table.prompt.hint} />
    {/if}
  {/snippet}
  {#snippet side()}
    {#if tv && !winners}<div class="card invite"><Invite code={session.code} tv /></div>{/if}
    {#if !winners}<Log lines={snapshot.log} {table} {ui} />{/if}
    <section class="card stack chat">
      <Chat {session} {snapshot} />
      {#if snapshot.member === null && !tv}<NameForm {session} {snapshot} seatFree={false} />{/if}
    </section>
  {/snippet}
</TableLayout>

<style>
  .invite {
    --qr: 9rem;
  }
  .chat {
    flex: 2 1 0;
  }
  @media (width < 800px) {
    .chat {
      flex: none;
    }
  }
</style>
