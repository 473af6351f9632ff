<script lang="ts">
  import { fly, scale } from 'svelte/transition';
  import { motionMs } from '../../ui/motion.ts';
  import { SEAT_SHAPES, seatColour } from '../../ui/shapes.ts';
  import AirGauge from './AirGauge.svelte';
  import Backdrop from './Backdrop.svelte';
  import ChipFigure from './ChipFigure.svelte';
  import { HEIGHT, portholeOf, ropeTo, spotAt, WIDTH } from './course.ts';
  import DiverFigure from './DiverFigure.svelte';
  import { depthsOf, LOW_AIR, type Scene } from './scene.ts';
  import Submarine from './Submarine.svelte';
  import { text } from './text.ts';

  let { scene }: { scene: Scene } = $props();
  const depths = $derived(depthsOf(scene));
  const place = ({ x, y }: { x: number; y: number }): string => `${x}px ${y}px`;
</script>

<div class={{ low: scene.air <= LOW_AIR && scene.turn !== null }}>
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label={text.sea(scene.air, scene.path)}>
    <Backdrop />
    <path class="rope" d={ropeTo(depths.at(-1) ?? 0)} />
    <g transform="translate(176 76)"><Submarine /></g>
    <g transform="translate(404 68)"><AirGauge air={scene.air} /></g>

    {#each scene.path as item, index (`${scene.round} ${index}`)}
      <g
        class={['item', { gone: scene.closing && item.length === 0 }]}
        style:translate={place(spotAt(depths[index] ?? 0))}
      >
        {#key item.length}
          <g
            class={{ sinking: index >= (scene.sunkFrom ?? Infinity) }}
            in:scale={{ duration: motionMs(400), start: 1.8 }}
            out:fly={{ y: -36, duration: motionMs(400) }}
          >
            <ChipFigure {item} value={scene.secrets?.path[index]} />
          </g>
        {/key}
      </g>
    {/each}

    {#each scene.divers as { depth, heading, carried }, seat (seat)}
      {const porthole = $derived(portholeOf(seat, scene.divers.length))}
      {const spot = $derived(spotAt(depth))}
      {const sign = $derived(heading === 'down' ? 1 : -1)}
      <g style:translate={place(porthole)} stroke="#3b2a08" stroke-linejoin="round">
        <circle r="14" fill="#0d4763" stroke-width="3" />
        {#if depth === 0}<path
            class="aboard"
            d={SEAT_SHAPES[seat]}
            style:fill={seatColour(seat)}
            stroke-width="1.5"
          />{/if}
      </g>
      <g
        class={['diver', { gone: depth === 0 }]}
        style:translate={place(depth === 0 ? porthole : { x: spot.x, y: spot.y - 36 })}
      >
        {#key scene.hopping === seat && depth}
          <g class={{ hop: scene.hopping === seat }}>
            {#if scene.turn === seat}<circle class="halo" r="31" />{/if}
            <g class="facing" style:transform="scaleX({spot.way * sign}) rotate({sign * 24}deg)">
              <DiverFigure {seat} />
            </g>
            <g class="badge" transform="translate({-spot.way * sign * 20} {sign === 1 ? 14 : -16})">
              <circle r="9" />
              {#if carried.length > 0}<text y="4.5">{carried.length}</text>{:else}<path
                  d="M-4.5-3h9L0 4.5z"
                  transform="scale({sign})"
                />{/if}
            </g>
          </g>
        {/key}
      </g>
    {/each}
  </svg>
  <span class="tag">{text.round(scene.round)}</span>
</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
    border-radius: var(--round);
    background: linear-gradient(#45d3d0, #1786ab 24%, #0f4c81 52%, #0a2850 78%, #040f22);
    box-shadow: var(--lift);
  }
  div::after {
    content: '';
    position: absolute;
    inset: 0;
    box-shadow: inset 0 0 4rem 0.5rem #d8301f;
    opacity: 0;
    pointer-events: none;
  }
  .low::after {
    opacity: 0.5;
    animation: gasp 2s infinite;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .tag {
    position: absolute;
    top: 0.5rem;
    left: 0.5rem;
    padding: 0.1rem 0.6rem;
    background: #08283c;
    color: #fff;
    font-size: 0.8rem;
  }
  .rope {
    fill: none;
    stroke: #fff;
    stroke-dasharray: 1 9;
    stroke-linecap: round;
    stroke-opacity: 0.5;
    stroke-width: 3.5;
  }
  .item {
    transition:
      translate 0.9s ease-in-out,
      opacity 0.4s;
  }
  .diver {
    transition:
      translate 0.24s ease-out,
      opacity 0.3s;
  }
  .gone {
    opacity: 0;
  }
  .facing {
    transition: transform 0.4s;
  }
  .halo {
    fill: #fff;
    fill-opacity: 0.2;
    stroke: #fff;
    stroke-opacity: 0.7;
    stroke-width: 1.5;
  }
  .badge {
    fill: #08202e;
  }
  .badge circle {
    fill: #fff;
    stroke: #08202e;
    stroke-width: 1.5;
  }
  text {
    font-size: 13px;
    font-weight: 900;
    text-anchor: middle;
  }
  .aboard {
    animation: pop 0.4s var(--spring);
  }
  .hop {
    animation: hop 0.34s;
  }
  .sinking {
    animation: sink 1.3s ease-in-out;
  }
  @keyframes hop {
    50% {
      translate: 0 -26px;
    }
  }
  @keyframes sink {
    from {
      translate: 0 -260px;
      rotate: -40deg;
      opacity: 0;
    }
    20% {
      opacity: 1;
    }
  }
  @keyframes gasp {
    50% {
      opacity: 0.15;
    }
  }
</style>
