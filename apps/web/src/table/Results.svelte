<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { Snippet } from 'svelte';
  import type { GameUi, Table } from '../games/contract.ts';
  import { voiceOf } from '../games/voice.ts';
  import PlayerName from '../ui/PlayerName.svelte';
  import { text } from './text.ts';
  import { placed } from './verdict.ts';

  let { table, ui, winners, children }: { table: Table; ui: GameUi; winners: number[]; children?: Snippet } =
    $props();
  const { rows, tieBreak } = $derived(ui.ranking(table.view, voiceOf(table)));
</script>

<section class="card stack" aria-label={text.results}>
  <h2>{text.results}</h2>
  <ol>
    {#each placed(rows, winners) as { seat, score, detail, place, won }, index (seat)}
      <li class={{ won }} style:animation-delay="{(rows.length - index) * 0.12}s">
        <span class="row display place">
          {#if won}<Crown /><span class="sr-only">1</span>{:else}{place}{/if}
        </span>
        <PlayerName {table} {seat} />
        <span class="display score">{score}</span>
        <span class="soft">{detail}</span>
      </li>
    {/each}
  </ol>
  {#if tieBreak}<p>{tieBreak}</p>{/if}
  {@render children?.()}
</section>

<style>
  li {
    display: grid;
    grid-template-columns: 1.3rem minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.3rem;
    padding: 0.1rem 0.4rem;
    border-radius: 0.6rem;
    font-size: 0.9rem;
    line-height: 1.2;
    animation: rise 0.4s backwards;
  }
  .won {
    padding-block: 0.3rem;
    background: var(--glow);
  }
  .place,
  .score {
    grid-row: span 2;
    justify-content: center;
  }
  .score {
    font-size: 1.3rem;
  }
  .soft {
    font-size: 0.72rem;
  }
  p {
    font-size: 0.8rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
