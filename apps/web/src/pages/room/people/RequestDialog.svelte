<!-- The host's answer to someone who says that a seat is theirs. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { kitText } from '@tableside/kit/shell';
  import type { Room } from '@tableside/protocol';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t } from '../../../words/people.ts';
  import { grant } from './granting.ts';
  import { nameIn } from './people.ts';

  let {
    session,
    snapshot,
    request,
    onclose,
  }: RoomProps & { request: Room['requests'][number]; onclose: () => void } = $props();
  const name = $derived(nameIn(snapshot.room, request.member));
  let isGranting = $state(false);

  async function give(): Promise<void> {
    if (isGranting) return;
    isGranting = true;
    await grant(session, request.id);
    isGranting = false;
  }
</script>

<Dialog title={t('request.title', { name })} {onclose}>
  <p>{t('request.check', { name })}</p>
  <button
    class="button"
    onclick={() => session.sendOnce({ type: 'answer-request', request: request.id, granted: false })}
  >
    {t('request.refuse')}
  </button>
  <button class="button primary" onclick={give}>
    {isGranting ? kitText('sending') : t('request.grant')}
  </button>
</Dialog>
