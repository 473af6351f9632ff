<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { t } from '../words/people.ts';

  let { value, label }: { value: string; label: string } = $props();
  let input: HTMLInputElement;
  let outcome = $state<'copied' | 'failed'>();

  async function copy(): Promise<void> {
    input.select();
    try {
      await navigator.clipboard.writeText(value);
      outcome = 'copied';
    } catch {
      // A plain-HTTP page has no clipboard API, and the old command says whether it worked.
      outcome = document.execCommand('copy') ? 'copied' : 'failed';
    }
  }
</script>

<div class="row">
  <input bind:this={input} class="grow" readonly {value} aria-label={label} onfocus={() => input.select()} />
  <button class="button" aria-live="polite" onclick={copy}>
    {#if outcome === 'copied'}<Check />{t('copied')}{:else}<Copy />{t('copy')}{/if}
  </button>
</div>
{#if outcome === 'failed'}<p class="soft" role="status">{t('copyByHand')}</p>{/if}
