<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { loadGame } from '../games/registry.ts';
  import JoinBox from '../home/JoinBox.svelte';
  import { text as common } from '../text.ts';
  import { keepFocus } from '../ui/keep-focus.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Message from '../ui/Message.svelte';
  import Room from './Room.svelte';
  import { Session } from './session.svelte.ts';
  import { text } from './text.ts';

  let { code, tv }: { code: string; tv: boolean } = $props();
  const session = new Session(untrack(() => code));
  const { snapshot, status, problem } = $derived(session);
  const gameId = $derived(snapshot?.room.game);
  const loading = $derived(gameId ? loadGame(gameId) : undefined);
  const TITLES: Record<string, string> = { 'not-found': common.noRoom, forbidden: text.full };

  onMount(() => session.open(tv ? 'screen' : 'member'));
</script>

<div {@attach keepFocus}>
  {#if status === 'closed' && problem}
    <Message
      title={TITLES[problem.code] ?? text.cannotOpen}
      detail={problem.message}
      retry={problem.code !== 'not-found'}
    >
      {#if problem.code === 'not-found'}<JoinBox />{/if}
    </Message>
  {:else if snapshot && loading}
    {#key gameId}
      <Lazy load={loading}>
        {#snippet children(game)}<Room {session} {snapshot} {game} {tv} />{/snippet}
      </Lazy>
    {/key}
  {:else}
    <Message
      title={common.loading}
      detail={status === 'offline' ? (problem?.message ?? text.connecting) : undefined}
      busy
    />
  {/if}
</div>
