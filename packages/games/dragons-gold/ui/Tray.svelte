<script lang="ts">
  import { at, polygon, seatColour, SeatMark, sum, type Said } from '@tableside/kit';
  import Check from '@tableside/kit/icons/check';
  import Gem from '@tableside/kit/icons/gem';
  import Undo from '@tableside/kit/icons/undo-2';
  import { onMount } from 'svelte';
  import { countOf, GEMS, plus, sizeOf, surePoints, totalOf, type Negotiation } from '../rules/index.ts';
  import Fought from './Fought.svelte';
  import type { Holding } from './holding.svelte.ts';
  import Player from './Player.svelte';
  import Spread from './Spread.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  const SPOKEN_MS = 4000;

  let {
    table,
    holding,
    negotiation,
    seat,
  }: { table: CaveTable; holding: Holding; negotiation: Negotiation; seat: number } = $props();
  const { agreed, shares, lastChange } = $derived(negotiation);
  const hoard = $derived(seat === table.seat ? table.view.hoard : null);
  const share = $derived(at(shares, seat));
  /** What this share would add to the viewer's own hoard. */
  const worth = $derived(
    hoard && {
      points: totalOf(surePoints(plus(hoard, share))) - totalOf(surePoints(hoard)),
      gems: sum(GEMS.map((gem) => countOf(share, gem))),
    },
  );
  let said = $state.raw<Said>();

  onMount(() => table.onChat((speaker, line) => speaker === seat && (said = line)));
  $effect(() => {
    const timer = said && setTimeout(() => (said = undefined), SPOKEN_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class={['holder', { agreed: agreed.includes(seat), own: hoard }]} style:--seat={seatColour(seat)}>
  <Spread {table} {holding} place={seat} class="tray">
    {#if sizeOf(share) === 0}<span class="crest"><SeatMark {seat} /></span>{/if}
    <Fought {table} {seat} />
    <div class="row owner">
      <Player {table} {seat} slim>
        {#if worth}
          <span class="row tag brief" role="img" aria-label={t('worth', worth)}>
            {t('worth', { ...worth, gems: 0 })}{#if worth.gems > 0}<Gem /><span translate="no">
                {worth.gems}
              </span>{/if}
          </span>
        {/if}
      </Player>
      {#if agreed.includes(seat)}
        <span class="seal piece" role="img" aria-label={t('agreed')}>
          <svg viewBox="-12 -12 24 24"><path d={polygon(24, [12, 10.6])} /><circle r="8.2" /></svg><Check
            strokeWidth={4}
          />
        </span>
      {:else if lastChange?.withdrew.includes(seat)}
        <span class="seal broken piece" role="img" aria-label={t('withdrawn')} title={t('withdrawn')}>
          <Undo strokeWidth={3} />
        </span>
      {/if}
      {#if worth}<span class="tag worth">{t('worth', worth)}</span>{/if}
    </div>
    {#if said}<span class="bubble clip piece" aria-hidden="true">{said.words}</span>{/if}
  </Spread>
</div>

<style>
  .holder {
    display: grid;
    flex: 1 0 0;
    grid-template-columns: minmax(0, 1fr);
    min-height: min-content;
  }
  .holder > :global(.tray) {
    display: flex;
    align-items: center;
    padding: 0 0.25rem;
    border: 0.125rem solid var(--seat);
    outline: 0.125rem solid #5c3616;
    border-radius: var(--round);
    background:
      repeating-linear-gradient(45deg, #ffffff08 0 0.0625rem, transparent 0 0.75rem),
      repeating-linear-gradient(-45deg, #ffffff08 0 0.0625rem, transparent 0 0.75rem),
      radial-gradient(
        color-mix(in srgb, var(--seat) 42%, #140c08),
        color-mix(in srgb, var(--seat) 12%, #140c08)
      );
    box-shadow: inset 0 0.2rem 0.8rem #000;
  }
  .crest {
    --mark: 100%;
    position: absolute;
    inset: 14% 0 10%;
    opacity: 0.22;
  }
  .owner {
    position: relative;
    flex: none;
    width: 7.25em;
    font-size: 0.875rem;
  }
  .owner > :global(.plate) {
    flex: 1;
    padding: 0 0.25rem;
    font-size: inherit;
  }
  .worth {
    position: absolute;
    top: calc(100% + 0.125rem);
    left: 0;
    background: var(--gold);
    color: var(--night);
  }
  .brief {
    display: none;
    gap: 0.1em;
    padding: 0 0.25em;
    background: var(--gold);
    color: var(--night);
  }
  .seal {
    position: absolute;
    right: -0.3em;
    bottom: -0.3em;
    display: grid;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    color: #fff;
    animation: stamp 0.3s;
  }
  .seal > :global(*) {
    grid-area: 1 / 1;
  }
  svg {
    fill: #b3261a;
    filter: drop-shadow(0 0.0625rem 0.0625rem #000);
  }
  circle {
    fill: #d63a28;
    stroke: #7d140c;
    stroke-width: 0.7;
  }
  .seal :global(.lucide) {
    position: relative;
    width: 1em;
  }
  .broken {
    border: 0.0625rem dashed #fff;
    border-radius: 50%;
    background: #3a2c24;
    scale: 0.8;
  }
  .agreed > :global(.tray) {
    box-shadow:
      inset 0 0 0 0.125rem var(--seat),
      0 0 0.8rem var(--seat);
  }
  .bubble {
    position: absolute;
    top: -0.6rem;
    left: 0.5rem;
    z-index: 3;
    max-width: 80%;
    padding: 0 0.5rem;
    border-radius: 1rem 1rem 1rem 0;
    background: #fff;
    color: var(--night);
    font-size: 0.8125rem;
    font-weight: 800;
    line-height: 1.15;
    pointer-events: none;
    animation: pop 0.2s;
  }
  /* With room to spare, the owner stands above their stones. */
  @container (aspect-ratio < 3.2) and (height > 17rem) {
    @media (--wide) {
      .holder > :global(.tray) {
        flex-direction: column;
        align-items: stretch;
        padding: 0.25rem;
      }
      .owner {
        width: auto;
        font-size: clamp(0.875rem, 3.6cqh, 1.25rem);
      }
      .owner > :global(.plate) {
        flex: 0 1 auto;
        flex-direction: row;
        align-items: center;
        gap: 0.5rem;
      }
      .owner :global(.head) {
        min-width: 0;
      }
      .worth,
      .seal {
        position: static;
        flex: none;
      }
      .seal {
        order: 1;
        margin: -0.4em 0 -0.4em auto;
        font-size: 1.25em;
      }
    }
  }
  @media (--compact) {
    .holder > :global(.tray) {
      padding: 0 0 0 0.0625rem;
      outline: none;
      border-radius: 0.7rem;
    }
    .owner {
      width: 6.5rem;
      font-size: 0.8125rem;
    }
    .crest {
      left: 6.5rem;
    }
    /* The hoard and the hand below give the viewer's own counts. */
    .worth,
    .own :global(:is(.holds, .name .tag)) {
      display: none;
    }
    .brief {
      display: flex;
    }
    .own .seal {
      top: -0.15em;
    }
    .seal {
      right: 0;
      bottom: -0.15em;
      font-size: 0.9em;
    }
  }
  @keyframes stamp {
    from {
      scale: 2.5;
      opacity: 0;
    }
  }
</style>
