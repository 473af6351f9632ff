<!-- Who can open a link, where that is not everyone or is this person's to change. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { reachOf } from '../../platform/invitation.ts';
  import { t as people } from '../../words/people.ts';
  import { t } from '../../words/sharing.ts';
  import SharingControls from './SharingControls.svelte';
  import { sharingSwitch } from './switch.svelte.ts';

  let { link, tv }: { link: string; tv: boolean } = $props();
  const reach = $derived(reachOf(link));
  const { state: sharing, isKnown } = $derived(sharingSwitch);

  onMount(() => sharingSwitch.follow());
</script>

{#snippet without(how = '')}
  {#if reach === 'machine'}
    <p class="soft error">{people('unreachable')}</p>
  {:else if reach === 'network'}
    <p class="soft"><b>{t('wifi')}</b> {how}</p>
  {/if}
{/snippet}

{#if isKnown && (reach !== 'anywhere' || (sharing && !tv))}
  <div class="stack">
    {#if sharing && !tv}
      <SharingControls {sharing} {without} />
    {:else}
      {@render without(tv ? '' : t('wifiHow'))}
    {/if}
  </div>
{/if}

<style>
  div {
    gap: 0.3rem;
  }
  div > :global(p) {
    line-height: 1.2;
  }
</style>
