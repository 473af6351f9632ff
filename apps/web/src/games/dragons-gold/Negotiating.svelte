<script lang="ts">
  import { sizeOf, type Negotiation } from '@tableside/rules/dragons-gold';
  import { untrack } from 'svelte';
  import Countdown from '../../ui/Countdown.svelte';
  import { voiceOf, who } from '../voice.ts';
  import { Bargaining } from './bargaining.svelte.ts';
  import Phrase from './Phrase.svelte';
  import Spread from './Spread.svelte';
  import type { CaveTable } from './table.ts';
  import { text } from './text.ts';
  import Tray from './Tray.svelte';

  let { table, negotiation }: { table: CaveTable; negotiation: Negotiation } = $props();
  const bargaining = new Bargaining(
    untrack(() => table),
    () => negotiation,
  );
  const { seats, lastChange } = $derived(negotiation);
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (bargaining.grip = undefined)} />

<div class={['table', { crowded: seats.length > 4, roomy: seats.length === 2 }]}>
  <div class="middle stack">
    {#if table.clock}<Countdown clock={table.clock} />{/if}
    <div class="pile" role="group" aria-label={text.pile} data-drop="pile">
      <Spread {bargaining} place="pile" name={text.thePile} />
      {#if sizeOf(negotiation.pile) === 0}<span class="display empty">{text.sharedOut}</span>{/if}
    </div>
    {#key negotiation.deal}<p class="soft clip">
        {lastChange ? text.changed(who(voiceOf(table), lastChange.seat)) : text.pile}
      </p>{/key}
  </div>
  {#each [0, 1] as side (side)}
    <div class="stack trays" style:grid-area={side === 0 ? 'left' : 'right'}>
      {#each seats.filter((_, index) => index % 2 === side) as seat (seat)}<Tray
          {table}
          {bargaining}
          {seat}
        />{/each}
    </div>
  {/each}
  {#if bargaining.takesPart && !table.blocked}
    <div class="row wrap phrases">
      {#each Object.values(text.phrases) as words (words)}<button
          class="button small"
          onclick={() => table.say(words)}
        >
          <Phrase {words} />
        </button>{/each}
    </div>
  {/if}
</div>

<style>
  .table {
    --stone: 2.4rem;
    --countdown: 2rem;
    display: grid;
    flex: 1;
    grid-template: 'left middle right' 1fr 'phrases phrases phrases' auto / minmax(0, 1fr) 14rem minmax(
        0,
        1fr
      );
    gap: 0.7rem 0.6rem;
    animation: rise 0.4s;
  }
  .roomy {
    --stone: 3rem;
  }
  .crowded .trays {
    --stone: 1.8rem;
  }
  .middle {
    grid-area: middle;
    align-items: center;
    gap: 0.2rem;
  }
  .trays {
    gap: 0.7rem;
  }
  .pile {
    position: relative;
    display: flex;
    flex: 1;
    align-self: stretch;
    padding: 0.6rem;
    border: 0.2rem solid #8a5a2b;
    border-radius: 3.5rem;
    background: radial-gradient(#7a4418, #2a150a 75%);
    box-shadow:
      inset 0 0.3rem 1.2rem #000,
      0 0 2rem #f08a2433;
  }
  .empty {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: var(--soft);
    pointer-events: none;
    animation: rise 0.4s;
  }
  .pile:global([data-over]) {
    border-color: var(--gold);
  }
  p {
    max-width: 100%;
    color: var(--ink);
    animation: rise 0.3s;
  }
  .phrases {
    grid-area: phrases;
    justify-content: center;
    gap: 0.3rem;
  }
  @media (width < 800px) {
    .table,
    .table .trays {
      --stone: 2rem;
    }
    .table {
      --countdown: 1.4rem;
      grid-template: 'middle middle' 'left right' 'phrases phrases' / minmax(0, 1fr) minmax(0, 1fr);
    }
    .pile {
      min-height: 4rem;
      padding: 0.3rem;
      border-radius: 2rem;
    }
  }
</style>
