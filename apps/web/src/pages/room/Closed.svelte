<!-- Says why a room did not open, and what can be done about it. -->
<script lang="ts">
  import { explain } from '@tableside/kit/shell';
  import type { Problem } from '@tableside/protocol';
  import { visitTo } from '../../platform/storage/visits.ts';
  import type { RoomSession } from '../../sessions/room-session.svelte.ts';
  import Message from '../../widgets/Message.svelte';
  import TryCode from '../../widgets/TryCode.svelte';
  import YouButton from '../../widgets/YouButton.svelte';
  import { t as peopleText } from '../../words/people.ts';
  import { t } from '../../words/closed.ts';

  let { session, problem }: { session: RoomSession; problem: Problem } = $props();
  const titles: Record<string, string> = $derived({
    'no-such-room': t('noRoom'),
    deleted: t('noRoom'),
    'room-crowded': t('full'),
    'room-private': t('isPrivate'),
    removed: t('wasRemoved'),
  });
  const why = $derived(problem.reason === 'room-private' ? t('isPrivateWhy') : explain(problem));
  const keepsSeat = $derived(problem.reason === 'no-such-room' && visitTo(session.code).token !== undefined);
</script>

<Message
  title={titles[problem.reason] ?? t('cannotOpen')}
  detail={keepsSeat ? t('seatKept') : (session.admission.farewell?.() ?? why)}
  retry={keepsSeat || problem.code !== 'not-found'}
>
  {#if problem.code === 'not-found' || problem.reason === 'room-private'}<TryCode />{/if}
  {#if problem.reason === 'room-private'}<YouButton label={peopleText('haveCode')} opens="recover" />{/if}
</Message>
