<!-- Offers the language that the browser prefers, in that language, until its user has chosen. -->
<script lang="ts">
  import { languageToOffer } from './choice.svelte.ts';

  const language = $derived(languageToOffer());
</script>

{#if language}
  {#await import('./OfferButtons.svelte') then found}<found.default {language} />{:catch}{/await}
{/if}
