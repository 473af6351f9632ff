<!-- A seat link has been opened in a browser that already has a place in the room. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t } from '../../../words/people.ts';
  import { nameIn } from './people.ts';

  let { session, snapshot }: RoomProps = $props();
  const name = $derived(nameIn(snapshot.room, snapshot.member));
  const stay = (): void => void (session.admission.pass = undefined);
</script>

<Dialog title={t('pass.title')} onclose={stay}>
  <p>{t('pass.how', { name })}</p>
  <button class="button primary" onclick={stay}>
    {snapshot.seat === null ? t('request.cancel') : t('pass.stay')}
  </button>
  <button class="button" onclick={() => session.admission.claim()}>{t('pass.use')}</button>
</Dialog>
