<script lang="ts">
  import Projector from '@lucide/svelte/icons/projector';
  import type { Tournament } from '@tableside/protocol';
  import ShareLink from '../../../widgets/ShareLink.svelte';
  import { BASE } from '../../../platform/router.svelte.ts';
  import { server } from '../../../platform/server.svelte.ts';
  import { t as sharing } from '../../../words/sharing.ts';
  import { t } from '../../../words/tournament.ts';

  let { tournament }: { tournament: Tournament } = $props();
  const { code } = $derived(tournament);
  const url = $derived(server.info?.shared ? server.info.url : undefined);
  /** The first address that a tunnel had while this page was open. */
  let first = $state<string>();

  $effect(() => void (first ??= url));
</script>

<section class="panel stack">
  <h2>{t('share')}</h2>
  {#if url && first && url !== first}<p class="error" role="status">{sharing('changed')}</p>{/if}
  <ShareLink {code} section="t" />
  <a class="button" href="{BASE}t/{code}/wall" target="_blank"><Projector />{t('wall')}</a>
</section>

<style>
  section {
    --qr: min(12rem, 26vh);
    gap: 0.45rem;
  }
</style>
