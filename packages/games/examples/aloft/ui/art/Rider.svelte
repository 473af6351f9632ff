<script lang="ts">
  import { SeatMark, travelsFrom } from '@tableside/kit';
  import type { Passenger } from '../../rules/index.ts';
  import { TRAVEL_MS } from '../perform.ts';
  import Token from './Token.svelte';

  let { passenger, from }: { passenger: Passenger; from?: string } = $props();
  // Derived, so that it travels once and not again at every new view.
  const origin = $derived(from);
</script>

<div {@attach origin !== undefined && travelsFrom(origin, TRAVEL_MS)}>
  <Token weight={passenger.weight} />
  <b><SeatMark seat={passenger.seat} />{passenger.weight}</b>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
  }
  b {
    display: flex;
    align-items: center;
    height: 1.35em;
    margin-top: -0.1em;
    padding-inline: 0 0.15em;
    border-radius: 0.35em;
    background: #fffdf6;
    color: #1c2b45;
    font-weight: 900;
    line-height: 1;
  }
  b :global(svg) {
    width: 1.3em;
    height: 1.3em;
  }
</style>
