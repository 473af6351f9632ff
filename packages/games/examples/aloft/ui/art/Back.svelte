<script lang="ts">
  import Distant from './Distant.svelte';
</script>

<svg viewBox="-40 -50 280 350" aria-hidden="true"><Distant place={0} /></svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
