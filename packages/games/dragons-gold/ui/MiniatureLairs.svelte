<!-- The dragons, each with its strength and the marks of those who attack it. -->
<script lang="ts">
  import { SeatMark } from '@tableside/kit';
  import type { View } from '../rules/index.ts';
  import Dragon from './Dragon.svelte';

  let { view }: { view: View } = $props();
</script>

<div class="lairs piece">
  {#each view.dragons as dragon, lair (lair)}
    <div>
      {#if dragon}
        <span class="dragon"><Dragon id={dragon.id} /></span><b class="display">
          {dragon.strength}
        </b>
        <span class="attackers">
          {#each new Set(dragon.attackers.map(({ seat }) => seat)) as seat (seat)}<SeatMark {seat} />{/each}
        </span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .lairs {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    height: 3.1em;
    border-radius: 0.5em;
    background: radial-gradient(at 50% 120%, #7c2a17, #1d0f0c);
    color: #fff;
  }
  .lairs > div {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
  }
  .dragon {
    width: 2.3em;
    height: 2em;
  }
  .attackers {
    --mark: 0.85em;
    display: flex;
    justify-content: center;
    width: 100%;
    height: 0.85em;
  }
</style>
