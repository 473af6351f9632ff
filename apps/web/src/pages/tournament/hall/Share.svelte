<script lang="ts">
  import Projector from '@lucide/svelte/icons/projector';
  import type { Tournament } from '@tableside/protocol';
  import ShareLink from '../../../widgets/ShareLink.svelte';
  import { BASE } from '../../../platform/router.svelte.ts';
  import { t } from '../../../words/tournament.ts';

  let { tournament }: { tournament: Tournament } = $props();
  const { code } = $derived(tournament);
</script>

<section class="panel stack">
  <h2>{t('share')}</h2>
  <ShareLink {code} section="t" />
  <a class="button" href="{BASE}t/{code}/wall" target="_blank"><Projector />{t('wall')}</a>
</section>

<style>
  section {
    --qr: min(12rem, 26vh);
    gap: 0.45rem;
  }
</style>
