<!-- The final board: every hoard, face up. -->
<script lang="ts">
  import type { Score } from '../rules/index.ts';
  import Shares from './Shares.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table, scores }: { table: CaveTable; scores: Score[] } = $props();
</script>

<section aria-label={t('hoards')}>
  <Shares {table} shares={scores.map(({ hoard }, seat) => [seat, hoard])} counted />
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
