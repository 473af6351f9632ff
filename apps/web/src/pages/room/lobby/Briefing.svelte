<!-- After "Play against bots": seats the bots, shows the rules in a few pictures, and starts when the player is ready. -->
<script lang="ts">
  import { Choice, Dialog } from '@tableside/kit';
  import type { Level } from '@tableside/protocol';
  import { usualSeats } from '@tableside/rules';
  import { onMount } from 'svelte';
  import type { LoadedGame } from '../../../games/games.ts';
  import HowToPlay from '../../../games/HowToPlay.svelte';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t } from '../../../words/lobby.ts';

  let { session, snapshot, game }: RoomProps & { game: LoadedGame } = $props();
  const level = (history.state as { bots?: Level } | null)?.bots;
  let open = $state(level !== undefined);

  function onclose(): void {
    open = false;
    history.replaceState(null, '');
  }

  onMount(() => {
    if (!level) return;
    for (let seat = snapshot.room.seats.length; seat < usualSeats(game); seat++)
      void session.send({ type: 'add-bot', level });
  });
</script>

{#if open}
  <Dialog title={t('briefing', { game: game.name })} wide {onclose}>
    <HowToPlay {game} brief />
    <div class="row">
      <p class="soft grow">{t('moreRules')}</p>
      <Choice class="button primary" onchoose={() => session.sendOnce({ type: 'start' })}>
        {t('imReady')}
      </Choice>
    </div>
  </Dialog>
{/if}

<style>
  div {
    position: sticky;
    bottom: 0;
    z-index: 4;
    margin-bottom: -0.625rem;
    padding: 0.5rem 0 0.25rem;
    background: var(--card);
  }
</style>
