<!-- The host's answer to someone who says that a seat is theirs. -->
<script lang="ts">
  import type { Room } from '@tableside/protocol';
  import Dialog from '../ui/Dialog.svelte';
  import { nameIn } from '../room/people.ts';
  import type { RoomProps } from '../room/session.svelte.ts';
  import { t } from './text.ts';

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
