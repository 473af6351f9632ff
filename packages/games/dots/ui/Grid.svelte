<script lang="ts">
  import { at, leadersOf, Plate, SeatMark, travelsFrom, voiceOf } from '@tableside/kit';
  import type { HTMLAttributes } from 'svelte/elements';
  import { allGreen, cluesOf, SEATS } from '../rules/index.ts';
  import { meaning } from './describe.ts';
  import Dot from './Dot.svelte';
  import { TRAVEL_MS } from './perform.ts';
  import type { DotsTable, Picture } from './table.ts';
  import { t } from './text.ts';
  import { cellsOf } from './warm/cells.ts';
  import type { Pencil } from './warm/pencil.ts';
  import Sign from './warm/Sign.svelte';
  import Strip from './warm/Strip.svelte';

  const MARKS = ['warm', 'cold', 'certain', 'either', 'out'] as const;

  interface Props {
    table: DotsTable;
    view: Picture;
    /** With it, each row but the viewer's has its strip. */
    pencil: Pencil | undefined;
  }
  let { table, view, pencil }: Props = $props();
  const voice = $derived(voiceOf(table));
  const adding = $derived(view.changing && table.acting?.type === 'add' ? table.acting : undefined);
  const leaders = $derived(leadersOf(view.points.map((points) => -points)));
  let pointed = $state<[number, number]>();

  function dotAt(row: number, column: number): HTMLAttributes<HTMLElement> {
    const point = (): void => void (pointed = [row, column]);
    return {
      class: ['dot', { self: row === column }],
      'aria-label': meaning(view, voice, row, column),
      onpointerenter: point,
      onfocus: point,
    };
  }
</script>

{#snippet dot(row: number, column: number)}
  <Dot green={view.grid[row]?.[column] ?? false} lacking={view.missing?.[row]?.[column]} />
{/snippet}

{#snippet traveller(number: number | undefined)}
  {const from = $derived(number === undefined ? '[data-pad]' : `[data-key="${number}"]`)}
  <b class="display traveller piece" aria-hidden="true" {@attach travelsFrom(from, TRAVEL_MS)}>
    {number ?? '?'}
  </b>
{/snippet}

<section class="panel">
  <div
    class={['grid', { warm: pencil, watched: !view.numbers }]}
    role="table"
    tabindex="-1"
    aria-label={t('grid')}
    onpointerleave={({ pointerType }) => pointerType === 'mouse' && (pointed = undefined)}
  >
    <div role="row" class="heads">
      <span role="cell"></span>
      {#each SEATS as seat (seat)}
        <span role="columnheader" class="row">
          <SeatMark {seat} /><b>{t('label', { number: seat + 1 })}</b>
        </span>
      {/each}
    </div>
    {#each SEATS as row (row)}
      {const striped = $derived(pencil && !(row === table.seat && view.numbers))}
      <div
        role="row"
        class={['line', { striped, own: row === table.seat, won: allGreen(at(view.grid, row)) }]}
      >
        <div role="rowheader" class="player">
          <Plate
            {table}
            seat={row}
            active={row === table.view.turn}
            score={view.points[row]}
            leading={leaders.includes(row)}
          >
            <span class="soft">
              <b class="label">{t('label', { number: row + 1 })}</b>{#if row === table.seat}<b class="you">
                  {t('you')}
                </b>{/if} · {t('added', { count: at(view.added, row) })}
            </span>
          </Plate>
          {#if adding?.seat === row}{@render traveller(adding.number)}{/if}
        </div>
        {#each SEATS as column (column)}
          <div role="cell">
            <!-- Beside Warm's strips a dot is too low to be a button. -->
            {#if pencil}
              <span role="img" {...dotAt(row, column)}>{@render dot(row, column)}</span>
            {:else}
              <button {...dotAt(row, column)}>{@render dot(row, column)}</button>
            {/if}
            {#if adding && view.changing?.[row]?.[column]}{@render traveller(adding.number)}{/if}
          </div>
        {/each}
        {#if striped}
          <div role="cell" class="strip">
            <Strip
              label={t('strip', { name: voice.name(row) })}
              cells={cellsOf(cluesOf(view, row), pencil?.of(row))}
            />
          </div>
        {/if}
      </div>
    {/each}
  </div>
  <p class="soft clip" aria-hidden="true">
    {#if pointed}
      {meaning(view, voice, ...pointed)}
    {:else if pencil}
      <span class="marks">
        {#each MARKS as mark (mark)}<span class="row"><Sign {mark} />{t(`mark.${mark}`)}</span>{/each}
      </span>
    {:else}
      {t('legend', { pressable: !table.handsOff })}
    {/if}
  </p>
</section>

<style>
  section {
    display: grid;
    grid-area: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.25rem;
    padding: 0.5rem 0.75rem;
  }
  .grid {
    display: flex;
    flex-direction: column;
    gap: 0.375rem;
  }
  [role='row'] {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(var(--player, 9.5rem), 1.85fr) repeat(4, minmax(0, 1fr));
  }
  .heads .row {
    justify-content: center;
    gap: 0.2rem;
    font-size: clamp(0.75rem, 3.6cqmin, 1.5rem);
  }
  .line {
    flex: 1 1 0;
    min-height: 0;
    border: 0.125rem solid transparent;
    border-radius: var(--round);
    background: var(--sunk);
  }
  .striped {
    flex-basis: calc(var(--strip) + 0.25rem);
  }
  .strip {
    grid-column: 1 / -1;
    padding: 0 0.25rem 0.25rem;
  }
  .marks {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 0.7em;
  }
  .marks .row {
    gap: 0.2em;
  }
  .own {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 16%, var(--card));
    box-shadow: 0 0 0 0.0625rem var(--accent);
  }
  .won {
    border-color: #1a9e56;
    background: color-mix(in srgb, #2fd078 28%, var(--card));
  }
  .player,
  [role='cell'] {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .player {
    padding: 0.25rem;
  }
  .player .soft {
    font-size: max(0.75rem, 0.85em);
    white-space: nowrap;
  }
  .you {
    display: none;
    color: var(--accent);
  }
  .dot {
    --dot: 100%;
    min-height: 0;
    padding: 1.3cqmin;
    border-radius: var(--round);
    cursor: help;
  }
  .self {
    opacity: 0.4;
  }
  .self > :global(svg) {
    transform: scale(0.6);
  }
  .traveller {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: grid;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    margin: auto;
    border: 0.125rem solid #fff;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: var(--lift);
    color: var(--on-accent);
    font-size: clamp(1rem, 5cqmin, 2.2rem);
    pointer-events: none;
  }
  p {
    text-align: center;
  }
  /* Where rows are low, Warm's strips count the numbers in place of the plate. */
  .warm.watched .player .soft {
    display: none;
  }
  @container (aspect-ratio < 4 / 3) or (height < 28rem) {
    .warm .player .soft {
      display: none;
    }
    .warm .dot {
      padding: 0.1875rem;
    }
  }
  @media (--compact) {
    section {
      --player: 7rem;
      gap: 0.125rem;
      padding: 0.2rem 0.3rem 0.125rem;
    }
    .grid {
      gap: 0.125rem;
    }
    .player {
      padding: 0.0625rem;
    }
    /* The name needs all of its line, so "you" moves down in place of the label. */
    .player :global(.name .tag),
    .own .label {
      display: none;
    }
    .you {
      display: inline;
    }
    .striped {
      border-radius: 0.5rem;
    }
    .strip {
      padding: 0;
    }
    .dot {
      margin: -0.125rem 0;
      padding: 0.25rem 0.125rem;
    }
    p {
      font-size: 0.75rem;
    }
  }
  @media (forced-colors: active) {
    .line {
      border-color: Canvas;
    }
    .own {
      border-color: CanvasText;
    }
  }
</style>
