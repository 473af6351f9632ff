<!-- The dialog that a notice has opened, for as long as its question stands. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import type { LoadedGame } from '../../games/games.ts';
  import { server } from '../../platform/server.svelte.ts';
  import type { RoomProps } from '../../sessions/room-session.svelte.ts';
  import LanguageOffer from '../../widgets/LanguageOffer.svelte';
  import { t } from '../../words/asides.ts';
  import { t as roomText } from '../../words/room.ts';
  import type { Opened } from './notices.svelte.ts';
  import NameForm from './people/NameForm.svelte';

  let {
    session,
    snapshot,
    game,
    opened,
    onclose,
  }: RoomProps & { game: LoadedGame | undefined; opened: Opened; onclose: () => void } = $props();
  const { member, clock, phase, view } = $derived(snapshot);
  const joining = $derived(opened.dialog === 'join' && member === null);
  const waitingClock = $derived(
    opened.dialog === 'clock' && opened.phase === phase && clock?.waitsFor ? clock : undefined,
  );

  $effect(() => {
    if (!joining && !waitingClock) onclose();
  });
</script>

{#if joining}
  <Dialog title={roomText('joinIn')} {onclose}>
    <LanguageOffer />
    {#if server.info?.shared}<p>{t('link.forgets')}</p>{/if}
    <NameForm {session} {snapshot} seatFree={false} />
  </Dialog>
{:else if waitingClock}
  <Dialog title={t('clock.title')} {onclose}>
    <p>
      {t('clock.how', { seconds: (waitingClock.gameMs ?? waitingClock.totalMs) / 1000 })}
      {game?.ui.stakes?.(view)}
    </p>
    <button class="button primary" onclick={onclose}>{t('clock.wait')}</button>
    <button class="button" onclick={() => session.sendOnce({ type: 'start-clock', phase })}>
      {t('clock.start')}
    </button>
  </Dialog>
{/if}
