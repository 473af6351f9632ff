<!-- Offers a language in that language. It lies over the start of the top bar, where it hides no choice. -->
<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import X from '@lucide/svelte/icons/x';
  import { IntlMessageFormat } from 'intl-messageformat';
  import { loadTranslation, remember, switchTo } from './languages.ts';

  let { language }: { language: string } = $props();
  let declined = $state(false);

  function decline(): void {
    declined = true;
    remember('en');
  }
</script>

{#await loadTranslation(language) then translation}
  {const say = (key: string): string =>
    String(new IntlMessageFormat(translation?.offer?.[key] ?? '', language).format())}
  {#if !declined}
    <section class="panel row" lang={language} aria-label={say('accept')}>
      <button class="button small primary" onclick={() => switchTo(language)}>
        <Globe />{say('accept')}
      </button>
      <button class="button quiet icon" aria-label={say('decline')} onclick={decline}><X /></button>
    </section>
  {/if}
{:catch}{/await}

<style>
  section {
    position: fixed;
    top: 0;
    left: 0;
    z-index: 25;
    gap: 0;
    border: 0;
    animation: rise 0.3s;
  }
</style>
