<!-- The host's answer to someone who says that a seat is theirs. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import type { Room } from '@tableside/protocol';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t } from '../../../words/people.ts';
  import { nameIn } from './people.ts';

  let {
    session,
    snapshot,
    request,
    onclose,
  }: RoomProps & { request: Room['requests'][number]; onclose: () => void } = $props();
  const name = $derived(nameIn(snapshot.room, request.member));
  const answer = (granted: boolean): void =>
    session.sendOnce({ type: 'answer-request', request: request.id, granted });
</script>

<Dialog title={t('request.title', { name })} {onclose}>
  <p>{t('request.check', { name })}</p>
  <button class="button" onclick={() => answer(false)}>{t('request.refuse')}</button>
  <button class="button primary" onclick={() => answer(true)}>{t('request.grant')}</button>
</Dialog>
