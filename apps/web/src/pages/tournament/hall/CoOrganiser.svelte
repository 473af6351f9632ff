<!-- A link that makes somebody else an organiser too, and gives them nothing more. -->
<script lang="ts">
  import { randomHex } from '@tableside/client';
  import { Dialog } from '@tableside/kit';
  import { bases, linkOn } from '../../../platform/invitation.ts';
  import type { TournamentSession } from '../../../sessions/tournament-session.svelte.ts';
  import CopyField from '../../../widgets/CopyField.svelte';
  import QrCode from '../../../widgets/QrCode.svelte';
  import { t } from '../../../words/tournament.ts';

  let { session }: { session: TournamentSession } = $props();
  let link = $state<string>();

  async function issuePass(): Promise<void> {
    const pass = randomHex(16);
    if (await session.send({ type: 'issue-pass', pass }))
      link = `${linkOn(await bases(), session.code, 't')}#pass=${pass}`;
  }
</script>

<button class="button small" onclick={issuePass}>{t('device')}</button>
{#if link}
  <Dialog title={t('device')} onclose={() => (link = undefined)}>
    <p>{t('device.how')}</p>
    <div class="qr"><QrCode {link} /></div>
    <CopyField value={link} label={t('device.link')} />
  </Dialog>
{/if}

<style>
  .qr {
    --qr: 14rem;
    align-self: center;
  }
</style>
