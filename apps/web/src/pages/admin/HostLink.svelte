<!-- For a host or an organiser who has lost their place. -->
<script lang="ts">
  import { Dialog, refuse } from '@tableside/kit';
  import { explain } from '@tableside/kit/shell';
  import type { AdminRoom } from '@tableside/protocol';
  import { holdingPress } from '../../platform/browser/held-press.ts';
  import { bases, chosenBase } from '../../platform/invitation.ts';
  import { api } from '../../platform/router.svelte.ts';
  import CopyField from '../../widgets/CopyField.svelte';
  import { t } from '../../words/admin.ts';

  let { room, adminKey }: { room: AdminRoom; adminKey: string } = $props();
  const about = $derived({ code: room.code, kind: room.kind });
  let link = $state<string>();

  async function make(): Promise<void> {
    const made = await holdingPress(api.hostLink(adminKey, room.code));
    if (made.ok) link = chosenBase(await bases()) + made.value.path;
    else refuse(explain(made.error));
  }
</script>

<button class="button small" aria-label={t('hostLink.of', about)} onclick={make}>
  {t('hostLink', about)}
</button>
{#if link}
  <Dialog title={t('hostLink.of', about)} onclose={() => (link = undefined)}>
    <p>{t(room.kind === 'room' ? 'hostLink.how' : 'hostLink.howTournament')}</p>
    <CopyField value={link} label={t('hostLink', about)} />
  </Dialog>
{/if}
