<!-- A player at the table: their mark, their name, their score if it is public, and what else the game adds. -->
<script lang="ts">
  import type { Seat } from '@tableside/rules';
  import type { Snippet } from 'svelte';
  import { seatColour } from '../art/shapes.ts';
  import type { Table } from '../contract.ts';
  import { t } from '../words/text.ts';
  import PlayerName from './PlayerName.svelte';

  interface Props {
    table: Pick<Table, 'players' | 'seat' | 'shared'>;
    seat: Seat;
    /** It is their turn. */
    active?: boolean;
    score?: number;
    /** They are ahead, as far as that is public. */
    leading?: boolean;
    children?: Snippet;
  }
  let { table, seat, active = false, score, leading = false, children }: Props = $props();
</script>

<div class="plate panel" data-player={seat} aria-current={active} style:--seat={seatColour(seat)}>
  <div class="row head">
    <PlayerName {table} {seat} />
    {#if score !== undefined}
      {#key score}
        <b class="display score" role="img" aria-label={t('points', { count: score })} translate="no">
          {score}
        </b>
      {/key}
    {/if}
  </div>
  {#if leading}
    <svg class="crown" viewBox="-1 -1 22 16" role="img" aria-label={t('leader')}>
      <path d="M2 14 0 2l6 5 4-7 4 7 6-5-2 12z" />
    </svg>
  {/if}
  {@render children?.()}
</div>

<style>
  .plate {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.125rem;
    min-width: 0;
    padding: 0.2rem 0.5rem;
    border: 0.125rem solid color-mix(in srgb, var(--seat) 70%, var(--line));
    border-radius: 0.7rem;
    background: color-mix(in srgb, var(--seat) 10%, var(--card));
    transition: background 0.2s;
  }
  [aria-current='true'] {
    border-color: var(--gold);
    background: var(--glow);
    box-shadow:
      0 0 0 0.125rem var(--gold),
      0 0 1rem var(--gold);
  }
  /* A pointer, so that the turn does not rest on colour. */
  [aria-current='true']::before {
    content: '';
    position: absolute;
    top: calc(50% - 0.45rem);
    left: -0.3rem;
    width: 0.6rem;
    height: 0.9rem;
    background: var(--ink);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
    animation: pop 0.3s;
  }
  .crown {
    position: absolute;
    top: calc(0.1em - 0.25rem);
    left: 0.15em;
    width: 1.15em;
    fill: var(--gold);
    stroke: var(--night);
    stroke-width: 1.5;
    stroke-linejoin: round;
    rotate: -18deg;
    pointer-events: none;
    animation: pop 0.4s var(--spring);
  }
  .head {
    justify-content: space-between;
    gap: 0.25rem;
  }
  .score {
    flex: none;
    font-size: 1.45em;
    line-height: 1;
    animation: pop 0.4s var(--spring);
  }
  @media (--large) {
    .crown {
      top: 0.1em;
    }
    .plate {
      padding: 0.4rem 0.7rem;
      font-size: 1.25rem;
    }
  }
  @media (--compact) {
    .plate {
      gap: 0;
      padding: 0 0.25rem 0 0.3rem;
      border-radius: 0.55rem;
      font-size: 0.8125rem;
      line-height: 1.2;
    }
    .score {
      font-size: 1.25em;
    }
  }
</style>
