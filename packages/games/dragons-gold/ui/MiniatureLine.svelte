<!-- A player's adventurers, of whom those at a dragon or asleep are faint. -->
<script lang="ts">
  import { Art } from '@tableside/kit';
  import { ADVENTURERS, type View } from '../rules/index.ts';
  import { ADVENTURER_ART } from './art.ts';
  import Stone from './Stone.svelte';

  let { view, seat }: { view: View; seat: number } = $props();
</script>

<div>
  {#each ADVENTURERS as adventurer (adventurer)}
    <span class={{ out: view.players[seat]?.adventurers[adventurer] !== 'active' }}>
      <Art outline={ADVENTURER_ART[adventurer]} />
    </span>
  {/each}
  <Stone />
</div>

<style>
  div {
    --stone: 0.85em;
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 1.25em;
  }
  .out {
    opacity: 0.2;
  }
</style>
