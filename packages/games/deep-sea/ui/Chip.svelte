<script lang="ts">
  import ChipFigure from './ChipFigure.svelte';
  import { itemName } from './describe.ts';

  let { item, value }: { item: number[]; value?: number } = $props();
</script>

<svg viewBox="-26 -26 52 52" role="img" aria-label={itemName(item, value)}><ChipFigure {item} {value} /></svg>

<style>
  svg {
    display: block;
    width: var(--chip, 1.75rem);
  }
</style>
