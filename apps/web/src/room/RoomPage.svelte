<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import TryCode from '../home/TryCode.svelte';
  import { t as common } from '../text.ts';
  import { keepFocus } from '../input/focus.ts';
  import { explain } from '../language/translator.svelte.ts';
  import { redirect } from '../router.svelte.ts';
  import Message from '../ui/Message.svelte';
  import { visitTo } from '../visits.ts';
  import Room from './Room.svelte';
  import { Session } from './session.svelte.ts';
  import { t } from './text.ts';

  let { code, tv }: { code: string; tv: boolean } = $props();
  const session = new Session(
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
      detail={keepsSeat ? t('seatKept') : session.entry.farewell || explain(problem)}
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
