<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { later } from '../../widgets/later.ts';
  import { t } from '../../words/home.ts';

  let creating = $state(false);
</script>

<h2>{t('tournament')}</h2>
<button class="button" title={t('tournament.how')} onclick={() => (creating = true)}>
  <Trophy />{t('tournament.create')}
</button>
{#if creating}
  {#await later(import('./NewTournament.svelte')) then found}
    {#if found}<found.default onclose={() => (creating = false)} />{/if}
  {/await}
{/if}
