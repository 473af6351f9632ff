<!-- A diver's lane, from the surface on the left to the end of the path. -->
<script lang="ts">
  import { at } from '@tableside/kit';
  import type { View } from '../rules/index.ts';
  import DiverFigure from './DiverFigure.svelte';

  let { view, seat }: { view: View; seat: number } = $props();
  const { depth, heading, carried } = $derived(at(view.divers, seat));
</script>

<div class="piece">
  <span style:--depth={Math.min(1, depth / Math.max(1, view.path.length))}>
    <svg viewBox="-32 -20 64 40" aria-hidden="true">
      <g transform="scale({heading === 'down' ? 1 : -1} 1)"><DiverFigure {seat} /></g>
    </svg>
    {#if carried.length > 0}<b>{carried.length}</b>{/if}
  </span>
</div>

<style>
  div {
    position: relative;
    height: 1.5em;
    border-radius: 0.75em;
    background: linear-gradient(90deg, #5fe0d8, #1479aa 45%, #06142e);
  }
  span {
    position: absolute;
    left: calc(var(--depth) * (100% - 3.4em));
    display: flex;
    align-items: center;
    transition: left 0.6s;
  }
  svg {
    height: 1.5em;
  }
  b {
    width: 1.1em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--night);
    line-height: 1.1;
    text-align: center;
  }
</style>
