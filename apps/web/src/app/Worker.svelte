<!-- Keeps the service worker installed, with this page's language, and this device subscribed if it has asked to be. -->
<script lang="ts">
  import { spokenLocale } from '@tableside/kit/shell';
  import { untrack } from 'svelte';
  import { leaveWords, type Words } from '../../worker/shared/words.ts';
  import { BASE } from '../platform/router.svelte.ts';
  import { server } from '../platform/server.svelte.ts';
  import { renewAlerts } from '../sessions/alerts.ts';
  import { isOnHostsLaptop } from '../sessions/outage.svelte.ts';
  import { person } from '../sessions/person.svelte.ts';
  import { t } from '../words/alerts.ts';
  import { t as common } from '../words/common.ts';

  const words: Words = $derived({
    locale: spokenLocale(),
    alerts: {
      turn: t('turn'),
      nudge: t('nudge'),
      match: t('match'),
      round: t('round'),
      covered: t('covered'),
      reminder: t('reminder', { time: '{time}' }),
      clear: t('clear'),
    },
    offline: {
      device: { title: t('offline.device'), detail: t('offline.deviceWhy') },
      server: {
        title: t('offline.server'),
        detail: t(isOnHostsLaptop() ? 'offline.asleep' : 'offline.serverWhy'),
      },
    },
    retry: common('reload'),
  });
  const isReady = $derived(server.info?.pushKey && person.token);

  $effect(() => {
    // A private window may refuse either, and the page then goes on without.
    leaveWords(BASE, words)
      .then(() => navigator.serviceWorker.register(`${BASE}service-worker.js`))
      .catch(() => undefined);
  });
  $effect(() => {
    if (isReady) void untrack(renewAlerts);
  });
</script>
