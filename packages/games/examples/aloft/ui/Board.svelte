<script lang="ts">
  import { Layout, range } from '@tableside/kit';
  import Berth from './board/Berth.svelte';
  import { holdingAt } from './board/holding.ts';
  import Player from './board/Player.svelte';
  import Tray from './board/Tray.svelte';
  import Turns from './board/Turns.svelte';
  import type { AloftTable } from './stage.ts';
  import { cardName, t } from './text.ts';

  let { table }: { table: AloftTable } = $props();
  const holding = $derived(holdingAt(table));
  const held = $derived(holding.weight);
  const seats = $derived(table.view.chosen.length);
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && holding.hold(undefined)} />

<Layout {table} says={held ? t('prompt.balloon', { card: cardName(held) }) : undefined}>
  {#snippet choices()}<Turns fair={table.view} />{/snippet}
  <div class="board" style:--seats={seats} style:--columns={seats === 2 || seats === 4 ? 2 : 3}>
    <div class={['players', { crowded: seats > 3 }]}>
      {#each range(seats) as seat (seat)}<Player {table} {seat} />{/each}
    </div>
    <div class="meadow">
      {#each range(table.view.balloons.length) as place (place)}<Berth {table} {place} {held} />{/each}
    </div>
    <div class="tray"><Tray {table} {holding} /></div>
  </div>
</Layout>

<style>
  .board {
    display: grid;
    grid-template:
      'players field' minmax(0, 1fr)
      'players tray' 25cqh / clamp(13.125rem, 22cqw, 20rem) minmax(0, 1fr);
    gap: 0.25rem var(--gap);
    height: 100%;
  }
  .players {
    --slot: clamp(1.5rem, 100cqh / var(--seats) - 3.4rem, 12cqh);
    --line-text: clamp(0.8125rem, 1.35cqw, 1.25rem);
    display: grid;
    grid-area: players;
    grid-auto-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.375rem;
  }
  .meadow {
    display: grid;
    grid-area: field;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.375rem;
  }
  .tray {
    container-type: size;
    grid-area: tray;
  }
  @media (--wide) {
    .players {
      grid-auto-rows: minmax(min-content, 24cqh);
    }
  }
  @media (--compact) {
    .players {
      --slot: 1.375rem;
      --line-text: 0.75rem;
      gap: 0.25rem;
    }
  }
  @media (--tall) {
    .board {
      grid-template: 'players' auto 'field' minmax(0, 1fr) 'tray' clamp(4.875rem, 19cqh, 26cqw) / minmax(
          0,
          1fr
        );
    }
    .players {
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    }
  }
  @media (--short) {
    .board {
      grid-template: 'players field tray' minmax(0, 1fr) / auto minmax(0, 1fr) max(11.25rem, 24cqw);
      gap: 0.25rem;
    }
    .players {
      grid-template-columns: 9.375rem;
    }
    .crowded {
      grid-template-columns: repeat(2, 7.25rem);
    }
  }
</style>
