<script lang="ts">
  import PlayerName from '../../ui/PlayerName.svelte';
  import Chip from './Chip.svelte';
  import type { Scene } from './scene.ts';
  import type { SeaTable } from './table.ts';
  import { text } from './text.ts';

  let { table, scene }: { table: SeaTable; scene: Scene } = $props();
</script>

<ol aria-label={text.order}>
  {#each scene.divers as diver, seat (seat)}
    <li class={['card', { turn: scene.turn === seat }]} aria-current={scene.turn === seat}>
      <div class="row">
        <PlayerName {table} {seat} />
        <span class="tag">{text.where(diver)}</span>
        <span class="display score">{diver.score}<span class="sr-only">{text.points}</span></span>
      </div>
      <div class="row chips">
        <span class="soft">{text.carries}</span>
        {#each diver.carried as item, index (index)}<i>
            <Chip {item} value={scene.secrets?.carried[seat]?.[index]} />
          </i>{/each}
      </div>
      <div class={['row chips', { many: diver.banked.length > 7 }]}>
        <span class="soft">{text.banked}</span>
        {#each diver.banked as { level, value }, index (index)}<i><Chip item={[level]} {value} /></i>{/each}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
  }
  li {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.3rem 0.6rem;
    box-shadow: none;
    font-size: 0.9rem;
    transition: box-shadow 0.2s;
  }
  .turn {
    border-color: var(--gold);
    box-shadow: 0 0 0 0.15rem var(--gold);
  }
  .row {
    gap: 0.3rem;
  }
  .score {
    margin-left: auto;
    font-size: 1.35rem;
  }
  .chips {
    --chip: 1.65rem;
    flex-wrap: wrap;
    gap: 0;
    min-height: 1.65rem;
  }
  .many {
    --chip: 1.3rem;
  }
  .soft {
    width: 2.9rem;
    font-size: 0.72rem;
  }
  i {
    font-style: normal;
    animation: pop 0.4s var(--spring);
  }
  @media (width < 800px) {
    ol {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
    li {
      align-content: start;
    }
    .row:first-child {
      flex-wrap: wrap;
      gap: 0 0.3rem;
    }
    .row:first-child > :global(:first-child) {
      width: 100%;
    }
  }
</style>
