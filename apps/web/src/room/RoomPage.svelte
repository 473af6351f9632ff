<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import JoinBox from '../home/JoinBox.svelte';
  import { t as common } from '../text.ts';
  import { keepFocus } from '../input/focus.ts';
  import Message from '../ui/Message.svelte';
  import Room from './Room.svelte';
  import { Session } from './session.svelte.ts';
  import { t } from './text.ts';

  let { code, tv }: { code: string; tv: boolean } = $props();
  const session = new Session(untrack(() => code));
  const { snapshot, status, problem } = $derived(session);
  const TITLES: Record<string, string> = { 'not-found': common('noRoom'), forbidden: t('full') };

  onMount(() => session.open(tv ? 'screen' : 'member'));
</script>

<div {@attach keepFocus}>
  {#if status === 'closed' && problem}
    <Message
      title={TITLES[problem.code] ?? t('cannotOpen')}
      detail={problem.message}
      retry={problem.code !== 'not-found'}
    >
      {#if problem.code === 'not-found'}<JoinBox />{/if}
    </Message>
  {:else if snapshot}
    <Room {session} {snapshot} {tv} />
  {:else}
    <Message
      title={common('loading')}
      detail={status === 'offline' ? (problem?.message ?? t('connecting')) : undefined}
      busy
    />
  {/if}
</div>
