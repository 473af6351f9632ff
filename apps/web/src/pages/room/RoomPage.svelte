<script lang="ts">
  import { explain, keepFocus } from '@tableside/kit/shell';
  import { onMount, untrack } from 'svelte';
  import { redirect } from '../../platform/router.svelte.ts';
  import { visitTo } from '../../platform/storage/visits.ts';
  import { RoomSession } from '../../sessions/room-session.svelte.ts';
  import Message from '../../widgets/Message.svelte';
  import TryCode from '../../widgets/TryCode.svelte';
  import { t as common } from '../../words/common.ts';
  import { t } from '../../words/room.ts';
  import Room from './Room.svelte';

  let { code, tv }: { code: string; tv: boolean } = $props();
  const session = new RoomSession(
    untrack(() => code),
    untrack(() => (tv ? 'screen' : 'member')),
  );
  const { snapshot, status, problem } = $derived(session);
  const titles: Record<string, string> = $derived({
    'no-such-room': common('noRoom'),
    deleted: common('noRoom'),
    'room-crowded': t('full'),
    'room-private': t('isPrivate'),
    removed: t('wasRemoved'),
  });

  onMount(() => session.open());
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
    </Message>
  {:else if snapshot}
    <Room {session} {snapshot} {tv} />
  {:else}
    <Message
      title={common('loading')}
      detail={status === 'offline' ? (problem ? explain(problem) : t('connecting')) : undefined}
      busy
    />
  {/if}
</div>
