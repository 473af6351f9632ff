<script lang="ts">
  import DotFigure from './DotFigure.svelte';

  let { green, lacking }: { green: boolean; lacking?: number } = $props();
</script>

{#key `${green} ${lacking}`}
  <svg class="piece" viewBox="-25 -25 50 50" aria-hidden="true"><DotFigure {green} {lacking} /></svg>
{/key}

<style>
  svg {
    display: block;
    width: var(--dot, 2.4rem);
    height: var(--dot, 2.4rem);
    animation: pop 0.45s var(--spring);
  }
</style>
