<script lang="ts">
  import Board from '@lucide/svelte/icons/layout-grid';
  import { Choice, voiceOf } from '@tableside/kit';
  import { kitText } from '@tableside/kit/shell';
  import type { Snippet } from 'svelte';
  import { t } from '../../words/finale.ts';
  import type { PacedTable } from '../queue/paced-table.svelte.ts';
  import { placed } from '../queue/verdict.ts';
  import Laurels from './Laurels.svelte';
  import Standing from './Standing.svelte';

  /** With this much room, in pixels, the final board stands beside the ranking. */
  const ROOM = { width: 980, height: 480 };

  let {
    table,
    winners,
    chart,
    next,
  }: { table: PacedTable; winners: number[]; chart?: Snippet; next?: Snippet } = $props();
  const { rows, places, rule, tieBreak } = $derived(table.ui.ranking(table.view, voiceOf(table)));
  const highest = $derived(Math.max(1, ...rows.map(({ score }) => score)));
  let width = $state(0);
  let height = $state(0);
  const FinalBoard = $derived(width >= ROOM.width && height >= ROOM.height ? table.ui.FinalBoard : undefined);
</script>

<section
  class={{ roomy: FinalBoard }}
  aria-label={kitText('results')}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="panel hero">
    <Laurels {winners} />
    <div class="words">
      <h2 tabindex="-1" data-prompt>{table.prompt.says}</h2>
      <p class="soft">{rule} {tieBreak}</p>
    </div>
    {#if chart}<div class="chart">{@render chart()}</div>{/if}
  </div>
  <ol class={{ crowded: rows.length > 4 }}>
    {#each placed(rows, winners, places) as row, index (row.seat)}
      <Standing {table} {...row} share={row.score / highest} wait={rows.length - 1 - index} />
    {/each}
  </ol>
  {#if FinalBoard}<div class="board" role="group" aria-label={t('finalBoard')}>
      <FinalBoard {table} />
    </div>{/if}
  <div class="panel row next">
    {@render next?.()}
    {#if !table.handsOff}<Choice onchoose={() => (table.finalBoard = true)}>
        <Board />{t('finalBoard')}
      </Choice>{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: 'hero ranking' minmax(0, 1fr) 'next next' auto / minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--gap);
  }
  .roomy {
    grid-template:
      'hero ranking board' minmax(0, 1fr) 'next next next' auto / minmax(0, 5fr) minmax(0, 8fr)
      minmax(0, 7fr);
  }
  .board {
    display: grid;
    grid-area: board;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    container-type: size;
  }
  @media (--wide) {
    .roomy h2 {
      font-size: clamp(1.4rem, 1.9vw, 2.5rem);
    }
  }
  .hero {
    display: flex;
    flex-direction: column;
    grid-area: hero;
    gap: 0.4rem;
    padding: 0.75rem 1rem;
    overflow: hidden;
    border: 0.1875rem solid var(--gold);
    background: radial-gradient(90% 60% at 50% 25%, var(--glow), var(--card));
    text-align: center;
  }
  .words,
  .chart {
    position: relative;
    flex: none;
  }
  h2 {
    font-size: 2rem;
    overflow-wrap: anywhere;
    animation: pop 0.6s 0.2s var(--spring) backwards;
  }
  p {
    margin-top: 0.2rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .chart {
    width: min(100%, 40vh);
    margin: 0 auto;
    aspect-ratio: 216 / 108;
  }
  ol {
    display: grid;
    grid-area: ranking;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  .next {
    flex-wrap: wrap;
    grid-area: next;
    justify-content: center;
    gap: 0.25rem 0.5rem;
    padding: 0.3rem;
  }
  @media (--large) {
    h2 {
      font-size: 2.75rem;
    }
    p,
    .next {
      font-size: 1.15rem;
    }
  }
  @media (--compact) {
    .hero {
      gap: 0.2rem;
      padding: 0.25rem 0.5rem;
    }
    h2 {
      font-size: 1.25rem;
    }
    p {
      font-size: 0.75rem;
    }
    .chart {
      display: none;
    }
    .next {
      padding: 0.2rem;
      column-gap: 0.25rem;
      font-size: 0.875rem;
    }
  }
  @media (--short) {
    section {
      grid-template-columns: minmax(0, 1fr) minmax(0, 3.2fr);
    }
    h2 {
      font-size: 1.125rem;
    }
    .crowded {
      grid-auto-flow: column;
      grid-template: repeat(3, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
    }
  }
  @media (--tall) {
    section {
      grid-template: 'hero' minmax(min-content, 1fr) 'ranking' minmax(0, 4.5fr) 'next' auto / minmax(0, 1fr);
    }
    .hero {
      display: grid;
      grid-template-columns: 27% minmax(0, 1fr);
    }
    .words {
      align-self: center;
    }
    .next > :global(.button) {
      flex: 1 1 40%;
    }
  }
</style>
