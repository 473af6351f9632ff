<script lang="ts">
  import { PlayerName, Scene, voiceOf } from '@tableside/kit';
  import { worthOf, type RoundSummary } from '../rules/index.ts';
  import Chip from './Chip.svelte';
  import { pathChanges, whoOpens } from './describe.ts';
  import type { SeaTable } from './table.ts';
  import { t } from './text.ts';

  const STACKS_SHOWN = 3;

  let { table, round, summary }: { table: SeaTable; round: number; summary: RoundSummary } = $props();
  const { home, lost, stacks, opener } = $derived(summary);
</script>

<Scene
  title={t('roundOver', { round, stranded: lost.length })}
  sad={lost.some(({ seat }) => seat === table.seat)}
>
  <div class="summary" style:--divers={table.players.length}>
    <ul>
      {#each home as { seat, chips } (seat)}
        <li>
          <PlayerName {table} {seat} />
          <div class="row chips">
            {#each chips as { level, value }, index (index)}
              <span class="flip" style:--wait="{0.4 + index * 0.25}s">
                <span aria-hidden="true"><Chip item={[level]} /></span><span>
                  <Chip item={[level]} {value} />
                </span>
              </span>
            {/each}
          </div>
          <b class="display gain">{t('gain', { points: worthOf(chips) })}</b>
        </li>
      {/each}
      {#each lost as { seat, levels } (seat)}
        <li class="lost">
          <PlayerName {table} {seat} />
          <div class="row chips">
            {#each levels as level, index (index)}<span><Chip item={[level]} /></span>{/each}
          </div>
          <b class="error">{levels.length > 0 ? t('lost') : t('emptyHanded')}</b>
        </li>
      {/each}
    </ul>
    {#if opener}
      <div class="row after">
        {#if stacks.length > 0}<span class="row stacks piece">
            {#each stacks.slice(0, STACKS_SHOWN) as item, index (index)}<Chip {item} />{/each}
          </span>{/if}
        <p>{[...pathChanges(summary), whoOpens(opener, voiceOf(table))].join(' ')}</p>
      </div>
    {/if}
  </div>
</Scene>

<style>
  .summary {
    --chip: min(66cqh / var(--divers), 9cqw, 5.5rem);
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.25rem;
    font-size: clamp(0.8125rem, min(4.4cqh, 3.6cqw), 1.5rem);
  }
  ul {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: calc(var(--gap) / 2);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) 3.8em;
    align-items: center;
    gap: 0.4rem;
    padding: 0 0.6em;
    border-radius: 0.6rem;
    background: linear-gradient(to right, var(--sunk), color-mix(in srgb, #22aec4 30%, var(--card)));
  }
  .lost {
    border: 0.0625rem dashed var(--soft);
    background: none;
  }
  b {
    text-align: right;
  }
  .gain {
    font-size: 1.5em;
  }
  .chips {
    gap: 0;
  }
  .chips > span {
    flex: 0 1 var(--chip);
    min-width: 0;
  }
  .lost .chips {
    opacity: 0.55;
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
  .after {
    justify-content: center;
  }
  .stacks {
    --chip: 2.4em;
    flex: none;
    gap: 0;
  }
  @container (height < 22rem) {
    .summary {
      --chip: min(52cqh / var(--divers), 9cqw);
    }
    .stacks {
      display: none;
    }
    .gain {
      font-size: 1.1em;
    }
    p {
      font-size: 0.75rem;
    }
  }
  p {
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
  @keyframes flip {
    from {
      rotate: y -180deg;
    }
  }
</style>
