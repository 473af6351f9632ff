<!-- Every diver's chips at a size that can be read, for when their plates have too little room. -->
<script lang="ts">
  import { Art, Dialog, PlayerName } from '@tableside/kit';
  import chest from '@tableside/kit/art/chest';
  import Chip from './Chip.svelte';
  import { whereIs } from './describe.ts';
  import type { SeaTable } from './table.ts';
  import { t } from './text.ts';

  let { table, onclose }: { table: SeaTable; onclose: () => void } = $props();
  const { divers, secrets, step } = $derived(table.view);
</script>

<Dialog title={t('holdings')} wide {onclose}>
  <ul>
    {#each divers as diver, seat (seat)}
      <li>
        <div class="row wrap">
          <PlayerName {table} {seat} /><span class="tag">{whereIs(diver, step)}</span>
          {#each diver.carried as item, index (index)}<Chip
              {item}
              value={secrets?.carried[seat]?.[index]}
            />{/each}
        </div>
        <div class="row wrap soft">
          <Art outline={chest} />{t('banked', { count: diver.banked.length })}
          {#each diver.banked as { level, value }, index (index)}<Chip item={[level]} {value} />{/each}
        </div>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    --chip: 2.1rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 0.4rem;
  }
  li {
    padding: 0.3rem 0.6rem;
    border-radius: 0.7rem;
    background: var(--sunk);
  }
  div {
    gap: 0 0.25rem;
    min-height: 1.75rem;
  }
</style>
