<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { BASE } from '../../platform/router.svelte.ts';
  import { ownTournaments } from '../../platform/storage/tournaments.ts';
  import { later } from '../../widgets/later.ts';
  import { t } from '../../words/home.ts';

  const SHOWN = 5;

  let creating = $state(false);
</script>

<h2>{t('tournament')}</h2>
<button class="button" title={t('tournament.how')} onclick={() => (creating = true)}>
  <Trophy />{t('tournament.create')}
</button>
{#each ownTournaments().slice(0, SHOWN) as [code, { name }] (code)}
  <a class="row" href="{BASE}t/{code}">
    <b class="clip" dir="auto">{name}</b><span class="tag" translate="no">{code}</span>
  </a>
{/each}
{#if creating}
  {#await later(import('./NewTournament.svelte')) then found}
    {#if found}<found.default onclose={() => (creating = false)} />{/if}
  {/await}
{/if}

<style>
  a {
    min-height: var(--target);
    padding: 0 0.6rem;
    border: 0.0625rem solid var(--line);
    border-radius: 0.7rem;
    color: inherit;
    text-decoration-line: none;
  }
</style>
