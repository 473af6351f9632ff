<!-- A seat link has been opened in a browser that already has a place in the room. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import type { RoomProps } from '../../../sessions/room-session.svelte.ts';
  import { t as common } from '../../../words/common.ts';
  import { t } from '../../../words/people.ts';
  import { nameIn } from './people.ts';

  let { session, snapshot }: RoomProps = $props();
  const name = $derived(nameIn(snapshot.room, snapshot.member));
  const seated = $derived(snapshot.seat !== null || snapshot.member === snapshot.room.owner);
  const use = (): Promise<void> =>
    seated ? session.admission.claimBeside(session.admission.pass ?? '') : session.admission.claim();
  const stay = (): void => void (session.admission.pass = undefined);
</script>

<Dialog title={t(seated ? 'pass.both' : 'pass.title')} onclose={stay}>
  <p>{t(seated ? 'pass.bothHow' : 'pass.how', { name })}</p>
  <button class="button primary" onclick={stay}>
    {seated ? t('pass.stay') : common('cancel')}
  </button>
  <button class="button" onclick={use}>{t(seated ? 'pass.useBoth' : 'pass.use')}</button>
</Dialog>
