<script lang="ts">
  import { loadOf, type View } from '../rules/index.ts';
  import Distant from './art/Distant.svelte';

  let { view }: { view: View } = $props();
</script>

<div>
  {#each view.balloons as balloon, place (place)}
    <span>
      <svg viewBox="0 0 200 250" aria-hidden="true"><Distant {place} /></svg>{loadOf(balloon)}/{balloon.lift}
    </span>
  {/each}
</div>

<style>
  div,
  span {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    gap: 0.3em;
    font-weight: 800;
  }
  svg {
    height: 1.8em;
  }
</style>
