<!-- Waits for a tournament and its game, and says why if either does not come. -->
<script lang="ts">
  import type { Tournament } from '@tableside/protocol';
  import type { Snippet } from 'svelte';
  import Backdrop from '../frame/Backdrop.svelte';
  import { loadGame, type LoadedGame } from '../games/registry.ts';
  import TryCode from '../home/TryCode.svelte';
  import { explain } from '../language/translator.svelte.ts';
  import { t as roomText } from '../room/text.ts';
  import { t as common } from '../text.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Message from '../ui/Message.svelte';
  import type { Following } from './following.svelte.ts';
  import { t } from './text.ts';

  let { following, page }: { following: Following; page: Snippet<[Tournament, LoadedGame]> } = $props();
  const { tournament, status, problem } = $derived(following);
  const gameId = $derived(tournament?.game);
</script>

<svelte:head><title>{tournament ? t('title', { name: tournament.name }) : 'Tableside'}</title></svelte:head>

{#if status === 'closed' && problem}
  {const missing = $derived(problem.code === 'not-found')}
  <Message title={t(missing ? 'missing' : 'cannotOpen')} detail={explain(problem)} retry={!missing}>
    {#if missing}<TryCode />{/if}
  </Message>
{:else if tournament && gameId}
  <Lazy load={loadGame(gameId)}>
    {#snippet children(game)}<Backdrop {game} />{@render page(tournament, game)}{/snippet}
  </Lazy>
{:else}
  <Message
    title={common('loading')}
    detail={status === 'offline' ? (problem ? explain(problem) : roomText('connecting')) : undefined}
    busy
  />
{/if}
