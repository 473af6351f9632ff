<!-- Shows for a moment what has just happened to a treasure. It takes no clicks, so it never holds up play. -->
<script lang="ts">
  import { plus, stonesOf, type Cue, type Stones as Heap } from '@tableside/rules/dragons-gold';
  import { onMount } from 'svelte';
  import { voiceOf } from '../voice.ts';
  import { describe } from './describe.ts';
  import Stones from './Stones.svelte';
  import type { CaveTable } from './table.ts';
  import { cards, text } from './text.ts';

  const SHOWN_MS = 2800;

  let { table }: { table: CaveTable } = $props();
  let shown = $state.raw<{ cue: Cue; stones: Heap }>();

  function stonesIn(cue: Cue): Heap | undefined {
    if (cue.type === 'vanish' || cue.type === 'claim') return cue.stones;
    if (cue.type === 'deal') return plus(...cue.shares);
    if (cue.type === 'steal' || cue.type === 'card') return cue.colour ? stonesOf(cue.colour) : {};
    return undefined;
  }

  onMount(() =>
    table.onCues((cues) => {
      for (const cue of cues) {
        const stones = stonesIn(cue);
        if (stones) shown = { cue, stones };
      }
    }),
  );
  $effect(() => {
    const timer = shown && setTimeout(() => (shown = undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#key shown}
  {#if shown}
    {const lost = $derived(shown.cue.type === 'vanish')}
    <div class={['stack', { lost }]} aria-hidden="true">
      <Stones stones={shown.stones} />
      <b>{lost ? text.vanished : describe(shown.cue, voiceOf(table))}</b>
      {#if shown.cue.type === 'card'}<span class="soft">“{cards[shown.cue.card].does}”</span>{/if}
    </div>
  {/if}
{/key}

<style>
  div {
    --stone: 1.8rem;
    position: absolute;
    inset: 0.6rem 0 auto;
    z-index: 4;
    align-items: center;
    justify-content: center;
    gap: 0.1rem;
    width: fit-content;
    max-width: min(34rem, 94%);
    margin: auto;
    padding: 0.4rem 1.1rem;
    border: 0.125rem solid var(--gold);
    border-radius: var(--round);
    background: #140c08f2;
    box-shadow: 0 0 2rem #000;
    font-size: 0.9rem;
    text-align: center;
    pointer-events: none;
    animation: pop 0.25s;
  }
  .lost {
    --stone: 2.8rem;
    --stone-motion: vanish 1.6s forwards;
    --stone-wait: 0.5s;
    top: 5rem;
    padding: 1.5rem;
    border-color: var(--bad);
    font-size: 1.3rem;
  }
  @media (width < 800px) {
    div:not(.lost) {
      --stone: 1.3rem;
      position: fixed;
      inset: auto 0 0.5rem;
    }
  }
  @keyframes -global-vanish {
    to {
      translate: 0 -3rem;
      rotate: 120deg;
      scale: 0.2;
      filter: blur(0.3rem);
      opacity: 0;
    }
  }
</style>
