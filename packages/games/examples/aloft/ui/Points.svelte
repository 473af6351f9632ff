<script lang="ts">
  import { at, Pills, sum } from '@tableside/kit';
  import type { AloftTable } from './stage.ts';
  import { t } from './text.ts';

  let { table, seat }: { table: AloftTable; seat: number } = $props();
  const { flown, bonus } = $derived(at(table.view.tallies, seat));
</script>

<Pills
  parts={[
    { label: t('points.animals'), points: sum(flown) },
    { label: t('points.bonus'), points: bonus },
  ]}
/>
