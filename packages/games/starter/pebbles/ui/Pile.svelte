<script lang="ts">
  import { range } from '@tableside/kit';

  let { count }: { count: number } = $props();
</script>

<svg viewBox="0 0 {Math.max(count, 1) * 10} 10" width="{count * 1.2}em" aria-hidden="true">
  {#each range(count) as index (index)}
    <ellipse cx={index * 10 + 5} cy="5" rx="4.5" ry="3.6" fill="#7d8590" />
  {/each}
</svg>

<style>
  svg {
    max-width: 100%;
    height: 1.2em;
  }
</style>
