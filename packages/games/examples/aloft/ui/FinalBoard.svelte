<!-- Everyone's animals in a balloon of their own, which is the higher the more they scored. -->
<script lang="ts">
  import { SeatMark } from '@tableside/kit';
  import { MOST_BALLOONS, scoreOf, sorted } from '../rules/index.ts';
  import Distant from './art/Distant.svelte';
  import Token from './art/Token.svelte';
  import type { AloftTable } from './stage.ts';

  let { table }: { table: AloftTable } = $props();
  const { tallies } = $derived(table.view);
  const top = $derived(Math.max(1, ...tallies.map(scoreOf)));
</script>

<div class="sky piece" style:--seats={tallies.length} aria-hidden="true">
  {#each tallies as tally, seat (seat)}
    <div class="lane">
      <div style:flex-grow={top - scoreOf(tally)}></div>
      <svg viewBox="0 0 200 250">
        <Distant place={seat % MOST_BALLOONS} flight={Math.floor(seat / MOST_BALLOONS)} />
      </svg>
      <b class="display"><SeatMark {seat} />{scoreOf(tally)}</b>
      <div class="flown">
        {#each sorted(tally.flown) as weight, index (index)}<Token {weight} />{/each}
      </div>
      <div style:flex-grow={Math.max(0, scoreOf(tally) - top / 2)}></div>
    </div>
  {/each}
</div>

<style>
  .sky {
    --lane: min(96cqw / var(--seats), 36cqh);
    --token: calc(var(--lane) / 3.3);
    display: flex;
    justify-content: space-evenly;
    height: 100cqh;
  }
  .lane {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.125rem;
    width: var(--lane);
  }
  svg {
    width: 96%;
  }
  b {
    display: flex;
    align-items: center;
    gap: 0.15em;
    padding: 0.1em 0.4em;
    border-radius: 0.6em;
    background: var(--card);
    color: var(--ink);
    font-size: max(0.75rem, var(--lane) * 0.18);
  }
  .flown {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.0625rem;
  }
</style>
