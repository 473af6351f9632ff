<!-- One of the eighteen dragons, sitting up and facing left. It fills the box that it is given. -->
<script lang="ts">
  import { at } from '@tableside/kit';
  import DragonHead from './DragonHead.svelte';
  import { looksOf } from './dragons.ts';

  let { id, slain = false }: { id: number; slain?: boolean } = $props();
  const { colour, horns, hide, heads, might } = $derived(looksOf(id));

  /** Where each head is, and how it is tilted, for a dragon with one, two or three. The last is nearest. */
  const HEADS = [
    [{ x: 62, y: 44, tilt: 0 }],
    [
      { x: 84, y: 30, tilt: 10 },
      { x: 54, y: 66, tilt: -4 },
    ],
    [
      { x: 100, y: 26, tilt: 16 },
      { x: 62, y: 44, tilt: 6 },
      { x: 50, y: 84, tilt: -6 },
    ],
  ];
  const WING = 'M0 0 12-60 82-76Q62-58 86-38 58-34 62-6 38-16 30 14z';
  const WING_BONES = 'M0 0 12-60 82-76M12-60 86-38M12-60 62-6';

  /** A young dragon has a short neck and a large head. */
  const poses = $derived(at(HEADS, heads - 1).map((pose) => ({ ...pose, y: pose.y + (1 - might) * 16 })));
  const headSize = $derived((heads === 1 ? 1.3 : 1.02) - might * 0.1);
  const span = $derived(0.5 + might * 0.55);
</script>

{#snippet wing(side: string, turn: number)}
  <g transform="translate(108 102) rotate({turn}) scale({span})">
    <path class={side} d={WING} />
    <path d={WING_BONES} fill="none" stroke-width="6" />
    <path class="stem" d={WING_BONES} stroke-width="3" />
    <path class="bone" d="M8-60 6-74 17-63z" />
  </g>
{/snippet}

<svg
  class="piece"
  viewBox="-16 -8 220 170"
  preserveAspectRatio="xMidYMax meet"
  aria-hidden="true"
  style:--hide={colour}
>
  <ellipse cx="112" cy="154" rx="76" ry="7" fill="#000" opacity="0.45" stroke="none" />
  {@render wing('shade', -26)}
  <path class="skin" d="M177 102l-13-3 6-22 17 15z" />
  <path class="hide" d="M136 153c40 4 62-14 54-38-3-9-9-16-15-21 6 15 4 33-27 31z" />
  {#if might > 0.3}
    <path class="bone" d="M189 112l10 1-8 8 9 6-11 3 5 10-12-2 0 10-10-5z" />
  {/if}
  <path class="shade" d="M72 114c-4 12-6 22-14 29-5 2-9 4-9 9h22c3-12 9-22 14-32z" />
  {#each poses as { x, y } (x)}
    {const neck = $derived(`M88 112C${x + 6} 92 ${x + 30} ${y + 26} ${x + 4} ${y}`)}
    {const girth = $derived(heads === 1 ? 21 : 15)}
    <g fill="none">
      <path class="ridge" d={neck} transform="translate(4 -1)" stroke-width={girth + might * 6} />
      <path d={neck} stroke-width={girth + 3} />
      <path class="stem" d={neck} stroke-width={girth} />
      <path class="throat" d={neck} transform="translate({-girth / 4} 1)" stroke-width={girth / 2.6} />
    </g>
  {/each}
  <path class="hide" d="M73 98c-12 18-6 44 12 53l52 2c24-4 26-34 6-48-14-10-32-6-44-12" />
  <path class="belly" d="M73 98c-12 18-6 44 12 53l20 1c-20-12-26-34-20-54z" stroke="none" />
  <path d="M70 110l13-1M69 121l15-2M72 132l16-3M78 143l16-4" stroke-opacity="0.35" />
  <path class="light" d="M102 98c14 3 28 1 40 11-14-5-28-3-40-11z" />
  {@render wing('skin', 4)}
  <path class="hide" d="M112 143c-9-14 1-32 19-31 20 2 26 26 10 41h-42c0-7 7-9 13-10z" />
  <path class="light" d="M116 124c6-10 20-11 28-2-10-4-20-3-28 2z" />
  {#if hide === 'spotted'}
    <path class="marks" d="M126 128h0M138 132h0M129 140h0M165 141h0M179 130h0M101 111h0" stroke-width="6" />
  {:else if hide === 'striped'}
    <path
      class="marks"
      d="M122 127q4 6 2 13M132 124q5 8 2 18M142 128q3 6 1 11M162 133l4 12M175 128l7 8"
      stroke-width="3"
    />
  {/if}
  <path class="hide" d="M88 114c-4 11-3 23-10 31-5 2-9 4-9 9h24c1-12 8-22 11-33" />
  <path class="bone thin" d="M71 149l-7 6h9zM79 149l-5 6h8zM101 148l-7 6h9zM109 148l-5 6h8z" />
  {#each poses as { x, y, tilt }, index (x)}
    <g transform="translate({x} {y}) rotate({tilt}) scale({headSize})">
      <DragonHead
        {horns}
        {might}
        {slain}
        breathes={!slain && might > 0.5 && (index === heads - 1 || might === 1)}
      />
    </g>
  {/each}
</svg>

<style>
  svg {
    --dark: color-mix(in srgb, var(--hide) 55%, #1a0c09);
    --pale: color-mix(in srgb, var(--hide) 30%, #ffefc2);
    display: block;
    width: 100%;
    height: 100%;
    stroke: #1a0c09;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  svg :global(.hide) {
    fill: var(--hide);
  }
  svg :global(.belly) {
    fill: var(--pale);
  }
  svg :global(.skin) {
    fill: color-mix(in srgb, var(--hide) 55%, #b8452c);
  }
  svg :global(.bone) {
    fill: #f6ead0;
  }
  svg :global(.thin) {
    stroke-width: 0.8;
  }
  svg :global(.light) {
    fill: #fff5;
    stroke: none;
  }
  .shade {
    fill: var(--dark);
  }
  .stem {
    fill: none;
    stroke: var(--hide);
  }
  .throat {
    stroke: var(--pale);
    stroke-dasharray: 6 1.5;
    stroke-linecap: butt;
  }
  .ridge {
    stroke: var(--dark);
    stroke-dasharray: 4 5;
    stroke-linecap: butt;
  }
  .marks {
    fill: none;
    stroke: var(--dark);
  }
</style>
