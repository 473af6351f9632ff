<script lang="ts">
  import type { Passenger } from '../../rules/index.ts';
  import Rider from './Rider.svelte';

  interface Props {
    passengers: Passenger[];
    /** How many have just climbed in, and from where. */
    arrivals?: { count: number; from: string };
  }
  let { passengers, arrivals }: Props = $props();
  const settled = $derived(passengers.length - (arrivals?.count ?? 0));
</script>

<div class="basket" style:--crowd={Math.max(passengers.length, 3)}>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path d="M36 0L3 100M64 0L97 100M45 0L34 100M55 0L66 100" />
  </svg>
  <div class="wicker"></div>
  {#each passengers as passenger, index (index)}
    <Rider {passenger} from={index >= settled ? arrivals?.from : undefined} />
  {/each}
</div>

<style>
  .basket {
    --token: max(1.375rem, min(var(--size) * 0.19, 86cqw / var(--crowd)));
    position: relative;
    isolation: isolate;
    display: flex;
    flex-wrap: wrap-reverse;
    align-content: flex-start;
    justify-content: center;
    gap: 0.0625rem;
    min-width: calc(var(--size) * 0.42);
    max-width: 100cqw;
    min-height: calc(var(--token) + 1.5em + var(--size) * 0.04);
    padding: calc(var(--size) * 0.03) calc(var(--size) * 0.025) 0.25em;
    font-size: max(0.75rem, var(--token) * 0.34);
  }
  svg {
    position: absolute;
    z-index: -1;
    top: -0.125rem;
    left: 0;
    width: 100%;
    height: calc(100% - 1.8em);
  }
  path {
    stroke: var(--rope, #6b4522);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .wicker {
    position: absolute;
    z-index: -1;
    inset: auto 0 0;
    height: 2.1em;
    border: 0.09375rem solid #5b3a1c;
    border-top-width: 0.3em;
    border-radius: 0.25em 0.25em 0.8em 0.8em;
    background: repeating-conic-gradient(#d9a25c 0 25%, #b97f3b 0 50%) 0 0 / 1em 0.6em;
    box-shadow: 0 0.4em 0.4em -0.2em #0005;
  }
</style>
