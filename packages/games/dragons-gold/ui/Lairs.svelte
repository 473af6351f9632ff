<script lang="ts">
  import { Art } from '@tableside/kit';
  import skull from '@tableside/kit/art/broken-skull';
  import type { Holding } from './holding.svelte.ts';
  import Lair from './Lair.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table, holding }: { table: CaveTable; holding: Holding } = $props();
</script>

<div>
  {#each table.view.dragons as dragon, lair (`${lair} ${dragon?.id}`)}
    {#if dragon}
      <Lair {table} {holding} {dragon} {lair} />
    {:else}
      <p class="piece"><span><Art outline={skull} /></span>{t('emptyLair')}</p>
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(4, minmax(0, 1fr));
    gap: var(--gap);
  }
  p {
    display: grid;
    place-content: center;
    justify-items: center;
    border-radius: 30% 30% var(--round) var(--round) / 18% 18% var(--round) var(--round);
    background: #140b08;
    color: #b9a28c;
  }
  span {
    font-size: 18cqmin;
    opacity: 0.3;
  }
  @container (aspect-ratio < 1.65) {
    div {
      grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
    }
  }
</style>
