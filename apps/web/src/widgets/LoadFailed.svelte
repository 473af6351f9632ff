<!-- Stands in for a page that could not be fetched. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { missingParts } from '../platform/missing-parts.svelte.ts';
  import { t } from '../words/common.ts';
  import Message from './Message.svelte';

  onMount(() => void missingParts.watchForOutage());
</script>

<Message title={t('loadFailed')} detail={t(missingParts.outage ? 'connecting' : 'loadFailedWhy')} retry />
