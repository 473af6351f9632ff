<!-- A form for creating something, or for a visitor through a tunnel, why there is none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { server } from '../../platform/server.svelte.ts';
  import JoinBox from '../../widgets/JoinBox.svelte';
  import HostsWay from '../../widgets/sharing/HostsWay.svelte';
  import { t } from '../../words/home.ts';

  let { children }: { children: Snippet } = $props();
</script>

{#if server.info?.joinsOnly}
  <p>{t('joinsOnly')}</p>
  <JoinBox />
  <HostsWay />
{:else}
  {@render children()}
{/if}
