<!-- The final board: every hoard, face up, in the order of the ranking. -->
<script lang="ts">
  import Shares from './Shares.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table }: { table: CaveTable } = $props();
  const ranked = $derived([...(table.view.scores ?? []).entries()].sort(([, a], [, b]) => b.total - a.total));
</script>

<section aria-label={t('hoards')}>
  <Shares {table} shares={ranked.map(([seat, { hoard }]) => [seat, hoard])} counted />
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
