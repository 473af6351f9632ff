<!-- How to enter a tournament that hands out names, and how to get one's own back on another browser. -->
<script lang="ts">
  import type { Entrant } from '@tableside/protocol';
  import { t } from '../../../words/tournament.ts';

  let { entrants, onclaim }: { entrants: Entrant[]; onclaim: (entrant: Entrant) => void } = $props();
  const absent = $derived(entrants.filter(({ status, connected }) => status === 'in' && !connected));

  function claim(select: HTMLSelectElement): void {
    const entrant = absent.find(({ id }) => id === select.value);
    select.value = '';
    if (entrant) onclaim(entrant);
  }
</script>

<div class="row">
  <p class="grow">{t('enter.given')}</p>
  <button class="button primary">{t('enter')}</button>
</div>
{#if absent.length > 0}
  <select aria-label={t('enter.before')} onchange={({ currentTarget }) => claim(currentTarget)}>
    <option value="">{t('enter.before')}</option>
    {#each absent as { id, name } (id)}<option value={id} translate="no">{name}</option>{/each}
  </select>
{/if}
