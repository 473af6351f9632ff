<!-- For those who watch: everyone's hand, face down unless it is a replay. -->
<script lang="ts">
  import { range, SeatMark } from '@tableside/kit';
  import { HAND_SIZE } from '../../rules/index.ts';
  import AnimalCard from '../art/AnimalCard.svelte';
  import type { Shown } from '../stage.ts';

  let { view }: { view: Shown } = $props();
</script>

<div class="frame">
  <div class={['hands', { few: view.chosen.length <= 3 }]} style:--seats={view.chosen.length}>
    {#each view.chosen as chosen, seat (seat)}
      <div class="hand">
        <span><SeatMark {seat} /></span>
        {#each range(view.hands?.[seat]?.length ?? HAND_SIZE - Number(chosen)) as index (index)}
          <AnimalCard weight={view.hands?.[seat]?.[index]} />
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .frame {
    container-type: size;
    align-self: stretch;
  }
  .hands {
    --columns: round(up, var(--seats) / 2, 1);
    --rows: 2;
    --card-height: min(100cqh / var(--rows) - 0.25rem, (100cqw / var(--columns) - 0.75rem) / 3.6);
    display: grid;
    grid-template-columns: repeat(var(--columns), calc(var(--card-height) * 3.6 + 0.5rem));
    place-content: space-evenly;
    height: 100%;
  }
  @container (aspect-ratio > 4) {
    .few {
      --columns: var(--seats);
      --rows: 1;
    }
  }
  @container (aspect-ratio < 2.4) {
    .hands {
      --columns: round(up, var(--seats) / 3, 1);
      --rows: round(up, var(--seats) / var(--columns), 1);
    }
  }
  .hand {
    display: flex;
    align-items: center;
    gap: 0.0625rem;
  }
  span {
    display: grid;
  }
  span :global(svg) {
    width: calc(var(--card-height) * 0.6);
    height: calc(var(--card-height) * 0.6);
  }
</style>
