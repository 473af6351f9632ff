<!-- Waits for a tournament and its game, and says why if either does not come. -->
<script lang="ts">
  import { explain } from '@tableside/kit/shell';
  import type { Tournament } from '@tableside/protocol';
  import type { Snippet } from 'svelte';
  import { loadGame, type LoadedGame } from '../../games/games.ts';
  import type { TournamentSession } from '../../sessions/tournament-session.svelte.ts';
  import Backdrop from '../../table/frame/Backdrop.svelte';
  import Lazy from '../../widgets/Lazy.svelte';
  import Message from '../../widgets/Message.svelte';
  import TryCode from '../../widgets/TryCode.svelte';
  import { t as common } from '../../words/common.ts';
  import { t } from '../../words/tournament.ts';

  let { session, page }: { session: TournamentSession; page: Snippet<[Tournament, LoadedGame]> } = $props();
  const { tournament, status, problem } = $derived(session);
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
    detail={status === 'offline' ? (problem ? explain(problem) : common('connecting')) : undefined}
    busy
  />
{/if}
