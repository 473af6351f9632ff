<script lang="ts">
  import { onMount } from 'svelte';
  import Prompt from '../../ui/Prompt.svelte';
  import { voiceOf, who } from '../voice.ts';
  import Grid from './Grid.svelte';
  import Pad from './Pad.svelte';
  import Scorecard from './Scorecard.svelte';
  import Sets from './Sets.svelte';
  import type { DotsTable } from './table.ts';
  import { text } from './text.ts';

  let { table }: { table: DotsTable } = $props();
  const { view } = $derived(table);
  /** The finished game whose sets are on show. It stays until it is put away, and the next game goes on beside it. */
  let shown = $state<number>();
  const result = $derived(shown === undefined ? undefined : view.results[shown]);

  onMount(() =>
    table.onCues((cues) => {
      for (const cue of cues) {
        if (cue.type === 'win') shown = cue.game - 1;
        else if (
          cue.type === 'add' &&
          (cue.seat === table.seat || (table.seat === null && Math.min(...view.added) > 1))
        )
          shown = undefined;
      }
    }),
  );
</script>

<div class="dots">
  <div class="prompt"><Prompt {table}><span class="tag game">{text.game(view)}</span></Prompt></div>
  <section class="card stack grid"><Grid {table} /></section>
  <section class="card stack pad"><Pad {table} /></section>
  {#if result && shown !== undefined}
    <section class="card stack reveal">
      <div class="row">
        <h2 class="grow">{text.won(who(voiceOf(table), result.winner), shown + 1, result.added)}</h2>
        <button class="button small primary" onclick={() => (shown = undefined)}>{text.carryOn}</button>
      </div>
      {#key shown}<Sets {table} sets={result.sets} winner={result.winner} />{/key}
    </section>
  {:else if view.secrets && view.turn !== null}
    <section class="card sheet"><Sets {table} sets={view.secrets.sets} /></section>
  {:else}
    <section class="card sheet"><Scorecard {table} onshow={(index) => (shown = index)} /></section>
  {/if}
</div>

<style>
  .dots {
    display: grid;
    grid-template:
      'prompt prompt' auto 'grid pad' minmax(0, 1fr) 'sheet sheet' 12.25rem / minmax(0, 1fr)
      15.5rem;
    gap: 0.625rem;
  }
  .card {
    gap: 0.35rem;
    padding: 0.7rem 0.8rem;
  }
  .prompt {
    grid-area: prompt;
  }
  .game {
    padding: 0.2rem 0.6rem;
    font-size: 0.85rem;
  }
  .grid {
    grid-area: grid;
  }
  .pad {
    grid-area: pad;
  }
  .sheet,
  .reveal {
    grid-area: sheet;
  }
  .sheet {
    display: grid;
    align-items: center;
  }
  .reveal {
    border-color: var(--gold);
    box-shadow:
      0 0 0 0.125rem var(--gold),
      var(--lift);
    animation: rise 0.35s;
  }
  h2 {
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }
  @media (width < 800px) {
    .dots {
      display: flex;
      flex-direction: column;
      gap: 0.5rem;
    }
    .prompt {
      display: contents;
    }
    .card {
      padding: 0.5rem;
    }
    .reveal {
      order: -1;
    }
    .game {
      padding-block: 0;
      font-size: 0.75rem;
    }
  }
</style>
