<!-- Waits for a room, and says why if it does not open. -->
<script lang="ts">
  import { explain, keepFocus } from '@tableside/kit/shell';
  import type { Snapshot } from '@tableside/protocol';
  import type { Snippet } from 'svelte';
  import { redirect } from '../../platform/router.svelte.ts';
  import type { RoomSession } from '../../sessions/room-session.svelte.ts';
  import Lazy from '../../widgets/Lazy.svelte';
  import Message from '../../widgets/Message.svelte';
  import { t as common } from '../../words/common.ts';

  let { session, room }: { session: RoomSession; room: Snippet<[Snapshot]> } = $props();
  const { code, snapshot, status, problem } = $derived(session);

  // A tournament's own page says best why someone has no seat at its table any more.
  $effect(() => {
    const tournament = problem?.reason === 'is-tournament' ? code : snapshot?.room.tournament?.code;
    if (tournament && status === 'closed') redirect(`t/${tournament}`);
  });
</script>

<div data-connection={status} {@attach keepFocus}>
  {#if status === 'closed' && problem}
    <Lazy load={import('./Closed.svelte')}>
      {#snippet children({ default: Closed })}<Closed {session} {problem} />{/snippet}
    </Lazy>
  {:else if snapshot}
    {@render room(snapshot)}
  {:else}
    <Message
      title={common('loading')}
      detail={status === 'offline' ? (problem ? explain(problem) : common('connecting')) : undefined}
      busy
    />
  {/if}
</div>
