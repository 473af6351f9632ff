<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import X from '@lucide/svelte/icons/x';
  import { IntlMessageFormat } from 'intl-messageformat';
  import { switchTo } from '../platform/language/choice.svelte.ts';
  import { loadTranslation } from '../platform/language/languages.ts';

  let { language }: { language: string } = $props();
</script>

{#await loadTranslation(language) then { offer }}
  {const say = (key: string): string => String(new IntlMessageFormat(offer?.[key] ?? '', language).format())}
  <section class="row" lang={language} aria-label={say('accept')}>
    <button class="button small primary" onclick={() => switchTo(language)}><Globe />{say('accept')}</button>
    <button class="button quiet icon" aria-label={say('decline')} onclick={() => switchTo('en')}>
      <X />
    </button>
  </section>
{:catch}{/await}

<style>
  section {
    flex: none;
    gap: 0;
    animation: rise 0.3s;
  }
</style>
