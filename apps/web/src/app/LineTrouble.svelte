<!-- What a bad connection has done to the page, for as long as that holds. It lies over the top bar, so one that may last can be closed. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { kitText, tellInDialogs } from '@tableside/kit/shell';
  import { missingParts } from '../platform/missing-parts.svelte.ts';
  import { late } from '../sessions/unanswered.ts';
  import { t } from '../words/common.ts';

  const isLate = $derived(late.size > 0 || (missingParts.isIncomplete && missingParts.outage === 'lasting'));
  const says = $derived(isLate ? t('connecting') : missingParts.isIncomplete && t('partMissing'));

  $effect(() => (says ? tellInDialogs(says) : undefined));

  function close(): void {
    missingParts.isIncomplete = false;
    if (missingParts.wantedBy instanceof HTMLElement) missingParts.wantedBy.focus();
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (missingParts.isIncomplete = false)} />

{#if says && !missingParts.givesWay}
  <div class="panel row" role="status">
    <p>{says}</p>
    {#if !isLate}<button class="button small" onclick={() => location.reload()}>{t('reload')}</button>{/if}
    {#if late.size === 0}
      <button class="button quiet icon" aria-label={kitText('close')} onclick={close}>
        <X />
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0.125rem 0 auto;
    z-index: 29;
    width: fit-content;
    max-width: 98vw;
    min-height: 2.25rem;
    margin: auto;
    padding: 0.1rem 0.6rem;
    background: var(--glow);
    animation: rise 0.3s;
  }
  p {
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 1.1;
  }
  button {
    flex: none;
  }
</style>
