<!-- Offers the language that the browser prefers, in that language, until its user has chosen. -->
<script lang="ts">
  import { languageToOffer } from '../platform/language/choice.svelte.ts';

  const language = $derived(languageToOffer());
</script>

{#if language}
  {#await import('./LanguageOfferButtons.svelte') then found}<found.default {language} />{:catch}{/await}
{/if}
