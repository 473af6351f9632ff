<!-- Tells the host when the link that this room's friends were sent has stopped working, and offers the one that does. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from '@tableside/kit';
  import { kitText } from '@tableside/kit/shell';
  import { onMount, untrack } from 'svelte';
  import { server } from '../../../platform/server.svelte.ts';
  import { keep } from '../../../platform/storage/kept.svelte.ts';
  import ShareLink from '../../../widgets/ShareLink.svelte';
  import { sharingSwitch } from '../../../widgets/sharing/switch.svelte.ts';
  import { t } from '../../../words/asides.ts';
  import { t as people } from '../../../words/people.ts';
  import { t as roomText } from '../../../words/room.ts';
  import type { Notice } from '../../../widgets/NoticeLine.svelte';
  import { keepSaying, type AsideProps } from './aside.svelte.ts';

  let { session, snapshot, say }: AsideProps = $props();
  const code = untrack(() => session.code);
  /** The tunnel's address that the host last knew this room to have. */
  const known = keep<string>(code, 'shared-at', 'browser');
  const wasWarned = keep<true>(code, 'knows-link-passes', 'browser');
  const url = $derived(server.info?.shared ? server.info.url : undefined);
  let isOpen = $state(false);
  let isDismissed = $state(false);

  function close(): void {
    if (url) known.value = url;
    else isDismissed = true;
    isOpen = false;
  }

  /** A match over days is likely to outlive an address of Cloudflare's. */
  function warning(): Notice | undefined {
    const { state } = sharingSwitch;
    const isPassing = state?.status === 'on' && state.program === 'cloudflared';
    if (!isPassing || !snapshot.room.unhurried || wasWarned.value) return undefined;
    const action = { label: roomText('gotIt'), act: () => (wasWarned.value = true) };
    return { kind: 'offer', says: t('link.passing'), action };
  }

  onMount(() => sharingSwitch.follow());
  $effect(() => {
    if (url) [known.value, isDismissed] = [untrack(() => known.value) ?? url, false];
  });
  keepSaying(
    (notice) => say(notice),
    () => {
      // A lobby has the button for sharing in sight.
      const isCutOff = !url && !isDismissed && snapshot.room.status !== 'lobby';
      if (!known.value || known.value === url || !(url ?? isCutOff)) return warning();
      return {
        kind: 'stall',
        says: t(url ? 'link.changed' : 'link.down'),
        action: { label: t(url ? 'link.show' : 'link.share'), act: () => (isOpen = true) },
        other: { label: kitText('close'), act: close, icon: X },
      };
    },
  );
</script>

{#if isOpen}
  <Dialog title={people('invite')} onclose={close}>
    {#if url}<p>{t('link.how')}</p>{/if}
    <div class="stack"><ShareLink code={session.code} section="r" invite={snapshot.room.invite} /></div>
  </Dialog>
{/if}

<style>
  div {
    --qr: min(11rem, 28vh);
    --code: 1.6rem;
    gap: 0.45rem;
  }
</style>
