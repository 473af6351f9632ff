<!-- A room's own part of the top bar, and the dialogs that it opens. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Eye from '@lucide/svelte/icons/eye';
  import Users from '@lucide/svelte/icons/users';
  import { Dialog } from '@tableside/kit';
  import type { LoadedGame } from '../../games/games.ts';
  import HowToPlay from '../../games/HowToPlay.svelte';
  import type { RoomProps } from '../../sessions/room-session.svelte.ts';
  import { later } from '../../widgets/later.ts';
  import { t } from '../../words/room.ts';

  let { session, snapshot, game, tv }: RoomProps & { game: LoadedGame | undefined; tv: boolean } = $props();
  const { code, spectators } = $derived(snapshot.room);
  const watching = $derived(t('watching', { count: spectators }));
  let open = $state<'rules' | 'room'>();
</script>

{#if spectators > 0}
  <span class="row soft" role="img" aria-label={watching} title={watching}><Eye />{spectators}</span>
{/if}
{#if !tv}
  <button class="button quiet small" aria-label={t('rules')} onclick={() => (open = 'rules')}>
    <BookOpen /><span>{t('rules')}</span>
  </button>
  <button
    class="button quiet small"
    aria-label={t('peopleOf', { code })}
    data-people
    onclick={() => (open = 'room')}
  >
    <Users /><span translate="no">{code}</span>
  </button>
{/if}

{#if open === 'rules' && game}
  <Dialog title={t('rulesOf', { game: game.name })} wide onclose={() => (open = undefined)}>
    <HowToPlay {game} options={snapshot.room.options} rulesVersion={snapshot.room.match?.rulesVersion} />
  </Dialog>
{:else if open === 'room'}
  {#await later(import('./people/RoomDialog.svelte')) then found}
    {#if found}<found.default {session} {snapshot} onclose={() => (open = undefined)} />{/if}
  {/await}
{/if}

<style>
  .soft {
    gap: 0.2rem;
    padding: 0 0.4rem;
  }
  @media (width < 72rem), (--compact) {
    button.small {
      padding: 0;
      font-size: 1rem;
    }
    button span {
      display: none;
    }
  }
  @media (--tall) {
    .soft {
      display: none;
    }
  }
</style>
