<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import type { Room } from '@tableside/protocol';
  import { pageOf } from '../../../platform/invitation.ts';
  import ShareLink from '../../../widgets/ShareLink.svelte';
  import { t } from '../../../words/people.ts';

  let { room, tv = false }: { room: Room; tv?: boolean } = $props();
</script>

<section class="stack">
  <div class={['row wrap', { tv }]}>
    <h2>{tv ? t('scan') : t('invite')}</h2>
    {#if !tv}<a class="button small quiet" href={pageOf(room, 'tv')} target="_blank"><Tv />{t('tv')}</a>{/if}
  </div>
  {#if room.tournament}
    <ShareLink code={room.tournament.code} section="t" {tv} />
  {:else}
    <ShareLink code={room.code} section="r" invite={room.invite} {tv} />
  {/if}
</section>

<style>
  section {
    justify-content: space-between;
    gap: 0.45rem;
  }
  div {
    justify-content: space-between;
    gap: 0;
  }
  .tv {
    display: block;
  }
  a {
    padding-inline: 0.4rem;
  }
</style>
