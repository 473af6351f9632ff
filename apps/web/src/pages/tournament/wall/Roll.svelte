<!-- Who has entered so far. The fewer they are, the larger their names. -->
<script lang="ts">
  import type { Tournament } from '@tableside/protocol';
  import { t } from '../../../words/tournament.ts';
  import Fitted from './Fitted.svelte';
  import Pager from './Pager.svelte';
  import { pageOf } from './pages.ts';

  const MOST = 48;

  let { tournament, turns, onturn }: { tournament: Tournament; turns: number; onturn: () => void } = $props();
  const admitted = $derived(tournament.entrants.filter(({ status }) => status === 'in'));
  const { items, page, pages } = $derived(pageOf(admitted, MOST, turns));
</script>

<section class="panel stack">
  <div class="row">
    <h2 class="grow">{t('entrants', { count: admitted.length })}</h2>
    <Pager {page} {pages} {onturn} />
  </div>
  <ul class={{ few: items.length <= 30 }}>
    {#each items as { id, name } (id)}<li><Fitted text={name} /></li>{:else}<li class="none">
        {t('wall.nobody')}
      </li>{/each}
  </ul>
</section>

<style>
  section {
    padding: 0.8em;
    overflow: hidden;
  }
  h2 {
    font-size: 2em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3em;
    font-size: 1.25em;
    font-weight: 800;
  }
  .few {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    font-size: 1.5em;
  }
  li {
    display: flex;
    align-items: center;
    padding: 0.2em 0.5em;
    border-radius: 0.4em;
    background: var(--sunk);
    animation: pop 0.4s var(--spring);
  }
  .none {
    grid-column: 1 / -1;
    background: none;
    color: var(--soft);
  }
</style>
