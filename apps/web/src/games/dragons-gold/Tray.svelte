<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { at, sum } from '@tableside/rules/basics';
  import { countOf, GEMS, plus, surePoints, totalOf } from '@tableside/rules/dragons-gold';
  import { onMount } from 'svelte';
  import PlayerName from '../../ui/PlayerName.svelte';
  import { seatColour } from '../../ui/shapes.ts';
  import type { Bargaining } from './bargaining.svelte.ts';
  import Phrase from './Phrase.svelte';
  import Spread from './Spread.svelte';
  import type { CaveTable } from './table.ts';
  import { text } from './text.ts';

  let { table, bargaining, seat }: { table: CaveTable; bargaining: Bargaining; seat: number } = $props();
  const { agreed, shares, lastChange } = $derived(bargaining.split);
  const name = $derived(text.tray(table.players[seat]?.name ?? ''));
  const hoard = $derived(seat === table.seat ? table.view.hoard : null);
  let said = $state.raw<{ text: string }>();

  onMount(() => table.onChat((speaker, line) => speaker === seat && (said = line)));
</script>

<div
  class={['tray', { agreed: agreed.includes(seat) }]}
  role="group"
  aria-label={name}
  data-drop={seat}
  style:--seat={seatColour(seat)}
>
  <div class="row">
    <PlayerName {table} {seat} />
    {#if hoard}<span class="tag worth">
        {text.worth(
          totalOf(surePoints(plus(hoard, at(shares, seat)))) - totalOf(surePoints(hoard)),
          sum(GEMS.map((gem) => countOf(at(shares, seat), gem))),
        )}
      </span>{/if}
  </div>
  <Spread {bargaining} place={seat} {name} />
  {#if agreed.includes(seat)}
    <span class="seal" role="img" aria-label={text.agreed}><Check strokeWidth={4} /></span>
  {:else if lastChange?.withdrew.includes(seat)}
    <span class="tag withdrawn">{text.withdrawn}</span>
  {/if}
  {#key said}{#if said}<span class="row bubble" aria-hidden="true">
        <Phrase words={said.text} />
      </span>{/if}{/key}
</div>

<style>
  .tray {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    min-width: 0;
    min-height: 4.5rem;
    padding: 0.2rem 0.4rem;
    border: 0.125rem solid var(--seat);
    border-radius: var(--round);
    background: color-mix(in srgb, var(--seat) 12%, #140c08);
    box-shadow: inset 0 0.2rem 0.8rem #000;
    font-size: 0.85rem;
  }
  .tray:global([data-over]) {
    background: color-mix(in srgb, var(--seat) 35%, #140c08);
  }
  .agreed {
    box-shadow: inset 0 0 0 0.125rem var(--seat);
  }
  .row {
    gap: 0.3rem;
    padding-right: 1rem;
  }
  .worth {
    position: absolute;
    bottom: -0.55rem;
    left: 0.6rem;
    background: var(--gold);
    color: var(--night);
  }
  .seal {
    position: absolute;
    top: -0.4rem;
    right: -0.1rem;
    display: grid;
    place-items: center;
    width: 2.1rem;
    height: 2.1rem;
    border: 0.2rem dotted #0d5c30;
    border-radius: 50%;
    background: #23b566;
    color: #fff;
    pointer-events: none;
    animation: stamp 0.3s;
  }
  .withdrawn {
    position: absolute;
    top: -0.6rem;
    right: 0.5rem;
    background: #7a1f17;
    color: #fff;
    pointer-events: none;
    animation: pop 0.3s;
  }
  .bubble {
    position: absolute;
    bottom: calc(100% - 0.5rem);
    left: 1.5rem;
    z-index: 3;
    max-width: 85%;
    padding: 0.25rem 0.6rem;
    border-radius: 1rem 1rem 1rem 0;
    background: #fff;
    color: var(--night);
    font-weight: 800;
    opacity: 0;
    pointer-events: none;
    animation: speak 4s !important;
  }
  @keyframes stamp {
    from {
      scale: 0.2;
      opacity: 0;
    }
  }
  @keyframes speak {
    4%,
    90% {
      opacity: 1;
    }
  }
</style>
