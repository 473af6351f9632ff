<!-- Every chip that a diver banked, round by round. -->
<script lang="ts">
  import Chip from './Chip.svelte';
  import type { SeaTable } from './table.ts';
  import { t } from './text.ts';

  let { table, seat }: { table: SeaTable; seat: number } = $props();
</script>

<ol class="row">
  {#each table.view.rounds as { home }, round (round)}
    {const chips = $derived(home.find((arrival) => arrival.seat === seat)?.chips)}
    <li class="row">
      {#each chips ?? [] as { level, value }, index (index)}
        <Chip item={[level]} {value} />
      {:else}
        <span>{chips ? t('emptyHanded') : t('lost')}</span>
      {/each}
    </li>
  {/each}
</ol>

<style>
  ol {
    --chip: 2.3em;
    gap: 0.3em;
  }
  li {
    justify-content: center;
    gap: 0;
    min-width: 3em;
    height: var(--chip);
    padding: 0 0.3em;
    border-radius: 0.6em;
    background: #0d4280;
    color: #fff;
  }
  li > :global(svg) {
    flex: 0 1 auto;
    min-width: 0;
  }
</style>
