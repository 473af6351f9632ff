<script lang="ts">
  import { Countdown, isUrgent, voiceOf, who } from '@tableside/kit';
  import { plus, sizeOf, type Negotiation } from '../rules/index.ts';
  import Dragon from './Dragon.svelte';
  import type { Holding } from './holding.svelte.ts';
  import Spread from './Spread.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';
  import Tray from './Tray.svelte';

  let { table, holding, negotiation }: { table: CaveTable; holding: Holding; negotiation: Negotiation } =
    $props();
  const { seats, lastChange, pile, shares } = $derived(negotiation);
  const rows = $derived(Math.ceil(seats.length / 2));
  /** Stones are as large as they can be while the whole treasure fits any one tray, in this many lines. */
  const count = $derived(sizeOf(plus(pile, ...shares)));
  const lines = $derived(count > 2 * rows + 1 ? 2 : 1);
</script>

<div
  class={['bargain', { urgent: isUrgent(table.clock) }]}
  style:--rows={rows}
  style:--lines={lines}
  style:--across={Math.ceil(count / lines)}
  style:--count={count}
  style:--trays={seats.length}
>
  <Spread {table} {holding} place="pile" class="pile piece">
    {#if table.clock}<span class="glass" aria-hidden="true"><Countdown clock={table.clock} /></span>{/if}
    {#if sizeOf(pile) === 0}
      <span class="display empty">
        <span class="slain"><Dragon id={table.view.kill?.id ?? 0} slain /></span>{t('sharedOut')}
      </span>
    {/if}
    {#key negotiation.deal}
      <p class="clip">{lastChange ? t('changed', who(voiceOf(table), lastChange.seat)) : t('pile')}</p>
    {/key}
  </Spread>
  {#each [0, 1] as side (side)}
    <div class="trays" style:order={side * 2 - 1}>
      {#each seats.slice(side * rows, (side + 1) * rows) as seat (seat)}
        <Tray {table} {holding} {negotiation} {seat} />
      {/each}
    </div>
  {/each}
</div>

<style>
  .bargain {
    --stone: clamp(
      var(--target),
      min(31cqw / var(--across), (100cqh / var(--rows) - 3.5rem) / var(--lines)),
      10cqw
    );
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 0.85fr) minmax(0, 1fr);
    gap: var(--gap);
    animation: rise 0.4s;
  }
  .trays {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
  }
  .bargain > :global(.pile) {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    padding: 0.6rem 0.4rem 0.4rem;
    border: 0.25rem solid #a06a30;
    border-radius: 2.5rem;
    background: radial-gradient(#8a4e1a, #2a150a 78%);
    box-shadow:
      inset 0 0.3rem 1.4rem #000,
      0 0 2rem #f08a2455;
    color: #fbefd9;
  }
  @media (--wide) {
    .bargain > :global(.pile) {
      --stone: clamp(var(--target), min(6.6cqw, 20cqh), 8rem);
    }
  }
  .slain {
    width: min(20cqw, 50cqh);
    height: min(16cqw, 40cqh);
    opacity: 0.55;
    filter: grayscale(0.7);
    rotate: -12deg;
  }
  .urgent > :global(.pile) {
    --bad: #ff8f84;
    border-color: #ff4a38;
    box-shadow: 0 0 2rem #ff4a38;
  }
  .glass {
    --countdown: clamp(1.5rem, min(6.6cqw, 13cqh), 5rem);
  }
  .empty {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 0.5rem;
    font-size: clamp(0.875rem, 5cqh, 1.6rem);
    animation: rise 0.4s;
  }
  p {
    order: 1;
    max-width: 90%;
    font-size: 0.875rem;
    animation: rise 0.3s;
  }
  @media (--compact) {
    .glass,
    .slain,
    p {
      display: none;
    }
    .bargain > :global(.pile) {
      padding: 0;
      border-width: 0.125rem;
      border-radius: 1.25rem;
    }
    .trays {
      gap: 0.1875rem;
    }
  }
  @media (--short) {
    .bargain {
      --stone: clamp(var(--target), min(6cqw, 30cqh / var(--rows)), 5rem);
      grid-template-columns: minmax(0, 1fr) calc(4 * var(--stone) + 0.25rem) minmax(0, 1fr);
    }
  }
  @media (--tall) {
    .bargain {
      --stone: clamp(
        var(--target),
        min(max(64cqw / var(--count), 11cqw), 85cqh / (var(--trays) + 1.6)),
        5rem
      );
      display: flex;
      flex-direction: column;
      gap: 0.1875rem;
    }
    .trays {
      display: contents;
    }
    .bargain > :global(.pile) {
      flex: 1 0 0;
      min-height: min-content;
    }
  }
</style>
