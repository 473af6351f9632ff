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
  import { startOrder } from './newcomer.ts';

  let { session, snapshot, game, onlearn }: RoomProps & { game: LoadedGame; onlearn: () => void } = $props();
  const level = (history.state as { bots?: Level } | null)?.bots;
  let open = $state(level !== undefined);

  function onclose(): void {
    open = false;
    history.replaceState(null, '');
  }

  function learn(): void {
    onclose();
    onlearn();
  }

  onMount(() => {
    if (!level) return;
    for (let seat = snapshot.room.seats.length; seat < usualSeats(game); seat++)
      void session.send({ type: 'add-bot', level });
  });
</script>

{#if open}
  <Dialog title={t('briefing', { game: game.name })} wide {onclose}>
    <HowToPlay {game} options={snapshot.room.options} brief />
    <div class="row wrap">
      <p class="soft grow">{t('moreRules')}</p>
      {#if game.loadLesson}<Choice onchoose={learn}>{t('learn')}</Choice>{/if}
      <Choice class="button primary" onchoose={() => session.sendOnce(startOrder(game.id))}>
        {t('imReady')}
      </Choice>
    </div>
  </Dialog>
{/if}

<style>
  div {
    position: sticky;
    justify-content: end;
    bottom: 0;
    z-index: 4;
    margin-bottom: -0.625rem;
    padding: 0.5rem 0 0.25rem;
    background: var(--card);
    /* The cards go on beneath it. */
    box-shadow: 0 -0.6rem 0.5rem -0.5rem #0006;
  }
  p {
    flex-basis: 12rem;
  }
  @media (--tall) {
    p {
      flex-basis: 100%;
    }
  }
</style>
