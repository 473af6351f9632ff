<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { t } from '../../../words/tournament.ts';

  let { page, pages, onturn }: { page: number; pages: number; onturn: () => void } = $props();
</script>

{#if pages > 1}
  <button class="button" aria-label={t('wall.page', { page, pages })} data-repeats onclick={onturn}>
    {t('wall.pages', { page, pages })}<ChevronRight />
  </button>
{/if}

<style>
  button {
    padding-inline: 0.4em 0.1em;
    gap: 0;
  }
</style>
