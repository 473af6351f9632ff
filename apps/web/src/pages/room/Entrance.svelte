<!-- Waits for a room, and says why if it does not open. -->
<script lang="ts">
  import { explain, keepFocus } from '@tableside/kit/shell';
  import type { Snapshot } from '@tableside/protocol';
  import type { Snippet } from 'svelte';
  import { redirect } from '../../platform/router.svelte.ts';
  import { visitTo } from '../../platform/storage/visits.ts';
  import type { RoomSession } from '../../sessions/room-session.svelte.ts';
  import Message from '../../widgets/Message.svelte';
  import TryCode from '../../widgets/TryCode.svelte';
  import YouButton from '../../widgets/YouButton.svelte';
  import { t as common } from '../../words/common.ts';
  import { t } from '../../words/room.ts';

  let { session, room }: { session: RoomSession; room: Snippet<[Snapshot]> } = $props();
  const { code, snapshot, status, problem } = $derived(session);
  const titles: Record<string, string> = $derived({
    'no-such-room': common('noRoom'),
    deleted: common('noRoom'),
    'room-crowded': t('full'),
    'room-private': t('isPrivate'),
    removed: t('wasRemoved'),
  });

  // A tournament's own page says best why someone has no seat at its table any more.
  $effect(() => {
    const tournament = problem?.reason === 'is-tournament' ? code : snapshot?.room.tournament?.code;
    if (tournament && status === 'closed') redirect(`t/${tournament}`);
  });
</script>

<div {@attach keepFocus}>
  {#if status === 'closed' && problem}
    {const keepsSeat = $derived(problem.reason === 'no-such-room' && visitTo(code).token !== undefined)}
    <Message
      title={titles[problem.reason] ?? t('cannotOpen')}
      detail={keepsSeat ? t('seatKept') : (session.admission.farewell?.() ?? explain(problem))}
      retry={keepsSeat || problem.code !== 'not-found'}
    >
      {#if problem.code === 'not-found' || problem.reason === 'room-private'}<TryCode />{/if}
      {#if problem.reason === 'room-private'}<YouButton label={common('haveCode')} opens="recover" />{/if}
    </Message>
  {:else if snapshot}
    {@render room(snapshot)}
  {:else}
    <Message
      title={common('loading')}
      detail={status === 'offline' ? (problem ? explain(problem) : t('connecting')) : undefined}
      busy
    />
  {/if}
</div>
