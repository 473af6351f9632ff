<script lang="ts">
  import { SeatMark, travelsFrom } from '@tableside/kit';
  import X from '@tableside/kit/icons/x';
  import { untrack } from 'svelte';
  import AnimalCard from '../art/AnimalCard.svelte';
  import { TRAVEL_MS } from '../perform.ts';

  interface Props {
    seat: number;
    weight: number;
    refused: boolean;
    /** A selector for where it travels from. */
    from: string;
  }
  let { seat, weight, refused, from }: Props = $props();
  const arrive = untrack(() => travelsFrom(from, TRAVEL_MS));
</script>

<div class="place">
  <div class={['animal', { refused }]} {@attach arrive}>
    <AnimalCard {weight} />
    <span class="owner"><SeatMark {seat} /></span>
    {#if refused}<span class="cross piece"><X strokeWidth={4} /></span>{/if}
  </div>
</div>

<style>
  .place {
    min-width: 0;
    padding-right: calc(var(--card-height) * 0.14);
  }
  .place:last-of-type {
    flex: none;
  }
  .animal {
    position: relative;
    width: fit-content;
  }
  span {
    position: absolute;
    right: -22%;
    display: grid;
  }
  span :global(svg) {
    width: max(0.875rem, var(--card-height) * 0.36);
    height: max(0.875rem, var(--card-height) * 0.36);
  }
  .owner {
    top: -4%;
  }
  .cross {
    bottom: 0;
    border-radius: 50%;
    background: #9c2418;
    color: #fff;
  }
  .refused {
    animation: shake var(--shake);
  }
  @keyframes shake {
    20%,
    60% {
      rotate: -12deg;
    }
    40%,
    80% {
      rotate: 12deg;
    }
  }
</style>
