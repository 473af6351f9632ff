<script lang="ts">
  import { worthOf, type RoundSummary } from '@tableside/rules/deep-sea';
  import PlayerName from '../../ui/PlayerName.svelte';
  import { voiceOf } from '../voice.ts';
  import Chip from './Chip.svelte';
  import type { SeaTable } from './table.ts';
  import { text } from './text.ts';

  interface Props {
    table: SeaTable;
    round: number;
    summary: RoundSummary;
    onclose: () => void;
  }
  let { table, round, summary, onclose }: Props = $props();
</script>

<section class="card stack">
  <h2>{text.roundOver(round, summary)}</h2>
  <ul>
    {#each summary.home as { seat, chips } (seat)}
      <li>
        <div class="row"><PlayerName {table} {seat} /><b class="display gain">+{worthOf(chips)}</b></div>
        <div class="row chips">
          {#each chips as { level, value }, index (index)}
            <span class="flip" style:--wait="{0.4 + index * 0.25}s">
              <span aria-hidden="true"><Chip item={[level]} /></span><span>
                <Chip item={[level]} {value} />
              </span>
            </span>
          {/each}
        </div>
      </li>
    {/each}
    {#each summary.lost as { seat, levels } (seat)}
      <li>
        <div class="row">
          <PlayerName {table} {seat} /><b class="error">{levels.length > 0 ? text.lost : text.emptyHanded}</b>
        </div>
        <div class="row chips lost">
          {#each levels as level, index (index)}<Chip item={[level]} />{/each}
        </div>
      </li>
    {/each}
  </ul>
  {#if summary.opener}<p>{text.opens(summary.opener, voiceOf(table))}</p>{/if}
  <button class="button small primary" onclick={onclose}>{text.carryOn}</button>
</section>

<style>
  section {
    gap: 0.4rem;
    padding: 0.75rem;
    border-color: var(--gold);
    font-size: 0.9rem;
    animation: rise 0.3s;
  }
  h2 {
    font-size: 1.15rem;
  }
  li {
    padding: 0.2rem 0;
    border-top: 0.0625rem solid var(--line);
  }
  li b {
    margin-left: auto;
  }
  .gain {
    color: var(--good);
    font-size: 1.2rem;
  }
  .chips {
    --chip: 2.1rem;
    flex-wrap: wrap;
    gap: 0;
  }
  .lost {
    --chip: 1.5rem;
    opacity: 0.6;
  }
  .flip {
    display: grid;
  }
  .flip > * {
    grid-area: 1 / 1;
    backface-visibility: hidden;
    animation: flip 0.6s var(--wait) backwards;
  }
  .flip > :first-child {
    transform: rotateY(180deg);
  }
  @keyframes flip {
    from {
      rotate: y -180deg;
    }
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
