<!-- A diver in the water, around the origin: nose down or nose up, with an arrow for the heading and the load beside it. -->
<script lang="ts">
  import { seatColour, SeatFigure } from '@tableside/kit';
  import type { DiverView } from '../rules/index.ts';
  import DiverFigure from './DiverFigure.svelte';

  interface Props {
    seat: number;
    diver: DiverView;
    /** Which way is deeper here: 1 is to the right. */
    way: 1 | -1;
    active: boolean;
    lost: boolean;
  }
  let { seat, diver, way, active, lost }: Props = $props();
  const sign = $derived(diver.heading === 'down' ? 1 : -1);
  const facing = $derived(way * sign);
</script>

{#if active}<circle class="halo" r="28" />{/if}
<g
  class="facing"
  style:transform="scaleX({facing}) rotate({sign * 32}deg)"
  style:--kick={active ? 'kick' : undefined}
  opacity={lost ? 0.6 : 1}
>
  <DiverFigure {seat} />
</g>
<g transform="translate({-facing * 5} {sign * -3}) scale(0.72)"><SeatFigure {seat} /></g>
<g transform="translate({way * 17} -17)" stroke="#08202e" stroke-width="1.6" stroke-linejoin="round">
  <path
    data-heading={diver.heading}
    d="M-4.5-10h9v8h6L0 10-10.5-2h6z"
    transform="scale({sign})"
    fill={sign === 1 ? '#fff' : '#8dffb0'}
  />
</g>
{#if diver.carried.length > 0}
  <g transform="translate({-way * 16} 15)">
    <circle r="10.5" style:fill={seatColour(seat)} stroke="#08202e" stroke-width="2" />
    <text y="6">{diver.carried.length}</text>
  </g>
{/if}

<style>
  .facing {
    transition: transform 0.4s;
  }
  .halo {
    fill: #fff3c4;
    fill-opacity: 0.3;
    stroke: #ffc94d;
    stroke-width: 2;
  }
  text {
    fill: #08202e;
    font-size: 17px;
    font-weight: 900;
    text-anchor: middle;
  }
</style>
