<!-- What is above the path: the submarine with whoever is in it, the dice, the round and the air. -->
<script lang="ts">
  import { SeatFigure, SeatMark } from '@tableside/kit';
  import History from '@tableside/kit/icons/history';
  import { FULL_AIR, ROUNDS } from '../rules/index.ts';
  import AirGauge from './AirGauge.svelte';
  import { sumOf } from './describe.ts';
  import Die from './Die.svelte';
  import Submarine from './Submarine.svelte';
  import type { SeaTable } from './table.ts';
  import { t } from './text.ts';

  let { table }: { table: SeaTable } = $props();
  const { divers, air, round, rounds, lastRoll, tumbling, turn, step } = $derived(table.view);
  const progress = $derived({ round, rounds: ROUNDS });
  const summary = $derived(rounds.at(-1));
  /** The view keeps a roll until the next one, even into a new round. */
  const fresh = $derived(air === FULL_AIR && divers.every(({ depth, home }) => depth === 0 && !home));
  const stale = $derived(lastRoll?.seat !== turn || (step === 'roll' && !table.acting));
  const roll = $derived(fresh && !table.acting ? null : lastRoll);
</script>

<div class="row surface">
  <svg class="submarine" viewBox="-144 -62 272 98" preserveAspectRatio="xMinYMax" aria-hidden="true">
    <Submarine />
    {#each divers as { depth }, seat (seat)}
      {const apart = $derived(Math.min(50, 200 / divers.length))}
      <g transform="translate({8 + (seat - (divers.length - 1) / 2) * apart} 1) scale({apart / 33})">
        <circle r="14.5" fill="#0d4763" stroke="#3b2a08" stroke-width="2.5" />
        {#if depth === 0}<g class="aboard"><SeatFigure {seat} /></g>{/if}
      </g>
    {/each}
  </svg>
  <div class={['dice', { stale }]} aria-hidden="true">
    {#if roll}
      <span class="row"><Die pips={roll.dice[0]} {tumbling} /><Die pips={roll.dice[1]} {tumbling} /></span>
      <b class={['row piece', { tumbling }]} translate="no">
        <SeatMark seat={roll.seat} />{sumOf(roll)}
      </b>
    {/if}
  </div>
  {#if summary && !table.handsOff}
    <button
      class="round piece"
      aria-label={t('showRound', progress)}
      onclick={() => table.show({ type: 'round-end', round: rounds.length, summary })}
    >
      {t('round', progress)}<History />
    </button>
  {:else}
    <span class="round piece">{t('round', progress)}</span>
  {/if}
  <svg class="gauge" viewBox="-58 -58 116 116" aria-hidden="true"><AirGauge {air} /></svg>
</div>

<style>
  .surface {
    gap: clamp(0.2rem, 1.2cqw, 1rem);
    min-height: 0;
  }
  svg {
    height: 100%;
    overflow: visible;
  }
  .submarine {
    flex: 0 1 auto;
    min-width: 0;
    aspect-ratio: 272 / 98;
    filter: drop-shadow(0 0.3rem 0.3rem #03243a66);
  }
  .gauge {
    aspect-ratio: 1;
  }
  .aboard {
    animation: pop 0.4s var(--spring);
  }
  .dice {
    --die: clamp(1.6rem, min(10cqh, 5cqw + 0.6rem), 5rem);
    display: grid;
    flex: 1 0 5.75rem;
    justify-items: center;
    gap: 0.2rem;
  }
  .dice .row {
    gap: 0.25rem;
  }
  .stale span {
    opacity: 0.6;
  }
  .tumbling {
    visibility: hidden;
  }
  b,
  .round {
    border-radius: 0.7rem;
    background: #08283c;
    color: #fff;
    font-size: clamp(0.75rem, min(3.2cqh, 2.4cqw), 1.4rem);
    font-weight: 800;
  }
  b {
    padding: 0 0.4em 0 0.2em;
    white-space: nowrap;
  }
  .round {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.4em;
    min-height: var(--target);
    padding: 0 0.7em;
  }
  button.round {
    border: 0.0625rem solid #8ff5e6;
  }
  @container ((width < 58rem) and (height > 20rem)) or (width < 42rem) {
    .round {
      justify-content: center;
      width: 4em;
      padding: 0 0.2em;
      line-height: 1.1;
      text-align: center;
    }
    .round :global(svg) {
      display: none;
    }
  }
</style>
