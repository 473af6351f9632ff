<!-- Seats more people, who will play on this device. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { explain } from '@tableside/kit/shell';
  import type { Problem } from '@tableside/protocol';
  import { seatGuests, typedNames } from '../../../sessions/guests.ts';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { isUnanswered } from '../../../sessions/unanswered.ts';
  import NameFields from '../../../widgets/NameFields.svelte';
  import { t as lobbyText } from '../../../words/lobby.ts';
  import { t } from '../../../words/shared.ts';

  let { session, snapshot, free, onclose }: RoomProps & { free: number; onclose: () => void } = $props();
  let names = $state<string[]>([]);
  let problem = $state.raw<Problem>();
  /** They are handed over when the dialog closes, since the page is then drawn afresh. */
  const seated: string[] = [];
  let busy = false;
  /** A try that got no answer may have filled a seat. Its field stays as it was, for the next try. */
  let frozen = $state.raw<{ first: number; most: number }>();
  const fields = $derived(frozen ?? { first: snapshot.room.seats.length + 1, most: free });

  function close(): void {
    if (seated.length > 0) session.admission.share(seated);
    onclose();
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const { first, most } = fields;
    const typed = typedNames(names).slice(0, most);
    const seating = await seatGuests(session.code, typed, snapshot.room.invite ?? undefined);
    seated.push(...seating.tokens);
    const done = seating.tokens.length;
    [names, problem, busy] = [typed.slice(done), seating.problem, false];
    frozen = isUnanswered(problem) ? { first: first + done, most: most - done } : undefined;
    if (!problem) close();
  }
</script>

<Dialog title={lobbyText('addHere')} onclose={close}>
  <form class="stack" onsubmit={submit}>
    <p>{t('add.how')}</p>
    <NameFields bind:names {...fields} />
    {#if problem}<p class="error" role="alert">{explain(problem)}</p>{/if}
    <button class="button primary">{t('add')}</button>
  </form>
</Dialog>
