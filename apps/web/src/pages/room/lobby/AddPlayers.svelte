<!-- Seats more people, who will play on this device. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { explain } from '@tableside/kit/shell';
  import type { Problem } from '@tableside/protocol';
  import { holdingPress } from '../../../platform/browser/held-press.ts';
  import { seatGuests, typedNames } from '../../../sessions/guests.ts';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import NameFields from '../../../widgets/NameFields.svelte';
  import { t as lobbyText } from '../../../words/lobby.ts';
  import { t } from '../../../words/shared.ts';

  let { session, snapshot, free, onclose }: RoomProps & { free: number; onclose: () => void } = $props();
  let names = $state<string[]>([]);
  let problem = $state.raw<Problem>();
  /** They are handed over when the dialog closes, since the page is then drawn afresh. */
  const seated: string[] = [];
  let busy = false;

  function close(): void {
    if (seated.length > 0) session.admission.share(seated);
    onclose();
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const typed = typedNames(names).slice(0, free);
    const seating = await holdingPress(seatGuests(session.code, typed, snapshot.room.invite ?? undefined));
    seated.push(...seating.tokens);
    [names, problem, busy] = [typed.slice(seating.tokens.length), seating.problem, false];
    if (!problem) close();
  }
</script>

<Dialog title={lobbyText('addHere')} onclose={close}>
  <form class="stack" onsubmit={submit}>
    <p>{t('add.how')}</p>
    <NameFields bind:names first={snapshot.room.seats.length + 1} most={free} />
    {#if problem}<p class="error" role="alert">{explain(problem)}</p>{/if}
    <button class="button primary">{t('add')}</button>
  </form>
</Dialog>
