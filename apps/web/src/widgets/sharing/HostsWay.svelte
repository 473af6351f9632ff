<!-- For a host who has opened their own tunnel's link: the address at which the server knows them. -->
<script lang="ts">
  import { server } from '../../platform/server.svelte.ts';
  import { t } from '../../words/sharing.ts';

  let { path = '' }: { path?: string } = $props();
  const url = $derived(server.info?.joinsOnly && server.info.localUrl && `${server.info.localUrl}/${path}`);
</script>

{#if url}<p>{t('hostsWay')} <a href={url}>{url}</a></p>{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
  /* No phone runs the server. */
  @media (hover: none) {
    p {
      display: none;
    }
  }
</style>
