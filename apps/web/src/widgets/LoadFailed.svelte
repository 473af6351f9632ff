<!-- Some part of the page could not be fetched. If that was because the server was away, the page reloads when it is back. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../platform/router.svelte.ts';
  import { server } from '../platform/server.svelte.ts';
  import { t } from '../words/common.ts';
  import Message from './Message.svelte';

  const AGAIN_MS = 2000;

  // A server that answers at once shows nothing of the cause, and a reload might only fail again.
  let outage = $state<'unseen' | 'lasting' | 'over'>('unseen');

  onMount(() => {
    let timer: ReturnType<typeof setTimeout>;
    let isShown = true;
    async function ask(): Promise<void> {
      const { ok } = await api.server();
      if (!ok && isShown) [outage, timer] = ['lasting', setTimeout(() => void ask(), AGAIN_MS)];
      else if (outage === 'lasting') outage = 'over';
    }
    void ask();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  });
  $effect(() => {
    if (outage === 'over' && server.unanswered === 0) location.reload();
  });
</script>

<Message title={t('loadFailed')} detail={t(outage === 'unseen' ? 'loadFailedWhy' : 'connecting')} retry />
