<!-- The dialog that a notice has opened, for as long as its question stands. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { secondsOf } from '@tableside/kit/shell';
  import type { LoadedGame } from '../../games/games.ts';
  import type { RoomProps } from '../../sessions/room-session.svelte.ts';
  import RecoveryCode from '../../widgets/you/RecoveryCode.svelte';
  import { t } from '../../words/room.ts';
  import { t as tableText } from '../../words/table.ts';
  import type { Opened } from './notices.svelte.ts';
  import NameForm from './people/NameForm.svelte';
  import RequestDialog from './people/RequestDialog.svelte';

  let {
    session,
    snapshot,
    game,
    opened,
    onclose,
  }: RoomProps & { game: LoadedGame | undefined; opened: Opened; onclose: () => void } = $props();
  const { room, host, member, clock, phase, view } = $derived(snapshot);
  const request = $derived(
    opened.dialog === 'request' && host ? room.requests.find(({ id }) => id === opened.id) : undefined,
  );
  const joining = $derived(opened.dialog === 'join' && member === null);
  const waitingClock = $derived(
    opened.dialog === 'clock' && opened.phase === phase && clock?.waitsFor ? clock : undefined,
  );

  $effect(() => {
    if (!request && !joining && !waitingClock && opened.dialog !== 'code') onclose();
  });
</script>

{#if request}
  <RequestDialog {session} {snapshot} {request} {onclose} />
{:else if joining}
  <Dialog title={tableText('watching')} {onclose}>
    <NameForm {session} {snapshot} seatFree={false} />
  </Dialog>
{:else if opened.dialog === 'code'}
  <RecoveryCode {onclose} />
{:else if waitingClock}
  <Dialog title={t('clock.title')} {onclose}>
    <p>{t('clock.how', { seconds: secondsOf(waitingClock) })} {game?.ui.stakes?.(view)}</p>
    <button class="button primary" onclick={onclose}>{t('clock.wait')}</button>
    <button class="button" onclick={() => session.sendOnce({ type: 'start-clock', phase })}>
      {t('clock.start')}
    </button>
  </Dialog>
{/if}
