<!-- A reading in one or two lines, for the top bar of a window that has no room for its panel. -->
<script lang="ts">
  import { SeatMark, type Reading } from '@tableside/kit';

  let { reading }: { reading: Reading } = $props();
</script>

<span class="glance" data-glance>
  <span class="clip title">{reading.title}</span>
  {#each reading.rows as { seat, figure, says } (seat)}
    <span class="sr-only">{says}</span><b aria-hidden="true"><SeatMark {seat} />{figure}</b>
  {/each}
</span>

<style>
  .glance {
    --mark: 1.1em;
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.45em;
    max-height: 2.4em;
    font-size: 0.75rem;
  }
  .title {
    color: var(--soft);
  }
  b {
    display: flex;
    align-items: center;
    gap: 0.1em;
    white-space: nowrap;
  }
</style>
