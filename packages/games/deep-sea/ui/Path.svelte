<!-- The chips on their rope, and the divers over them, laid out in pixels to fill the water. -->
<script lang="ts">
  import { Choice, motionMs } from '@tableside/kit';
  import ArrowDown from '@tableside/kit/icons/arrow-down';
  import ArrowUp from '@tableside/kit/icons/arrow-up';
  import { fly, scale } from 'svelte/transition';
  import ChipFigure from './ChipFigure.svelte';
  import { courseOf, DIVER_ABOVE, ropeOf, type Course } from './course.ts';
  import { landingsOf } from './landings.ts';
  import Swimmer from './Swimmer.svelte';
  import type { SeaTable } from './table.ts';
  import { t } from './text.ts';

  /** The figures are drawn with a chip this wide. */
  const DRAWN_SIZE = 46;

  let { table, width, height, label }: { table: SeaTable; width: number; height: number; label: string } =
    $props();
  const { path, divers, round, turn, step, cameFrom, secrets } = $derived(table.view);
  let shown: Course | undefined;
  const course = $derived.by(() => (shown = courseOf(path.length, width, height, shown)));
  const { size, spots } = $derived(course);
  const hatch = $derived({ x: Math.min(width * 0.2, size * 3), y: -size * 0.15, way: 1 as const });
  const found = $derived.by(() => {
    const index = (divers[table.seat ?? -1]?.depth ?? 0) - 1;
    return table.prompt.mine && step === 'search' && path[index]?.length ? spots[index] : undefined;
  });
  const landings = $derived(
    table.prompt.mine && step === 'roll' && turn !== null ? landingsOf(table.view, turn) : [],
  );
  /** When the water changes size, everything is put in its new place at once. On its way there it would cross the prompt. */
  let settledAt = $state<string>();
  const jumps = $derived(settledAt !== `${width} ${height}`);
  $effect(() => {
    const water = `${width} ${height}`;
    const frame = requestAnimationFrame(() => (settledAt = water));
    return () => cancelAnimationFrame(frame);
  });
  const drawnAt = ({ x, y }: { x: number; y: number }): string =>
    `translate(${x}px, ${y}px) scale(${size / DRAWN_SIZE})`;
</script>

<svg {width} {height} role="img" aria-label={label}>
  <path
    class="rope"
    d={ropeOf(course, hatch)}
    stroke-width={size * 0.08}
    stroke-dasharray="0 {size * 0.17}"
  />
  {#each path as item, index (`${round} ${cameFrom ? (cameFrom[index] ?? `sunk ${index}`) : index}`)}
    <g class={['item', { jumps }]} style:transform={drawnAt(spots[index] ?? hatch)}>
      {#key item.length}
        <g
          class={{ sinking: cameFrom && index >= cameFrom.length }}
          in:scale={{ duration: motionMs(400), start: 1.8 }}
          out:fly={{ y: -36, duration: motionMs(400) }}
        >
          <ChipFigure {item} value={secrets?.path[index]} />
        </g>
      {/key}
    </g>
  {/each}
</svg>
{#each divers as diver, seat (seat)}
  {const spot = $derived(spots[diver.depth - 1])}
  {const { x, y } = $derived(spot ? { x: spot.x, y: spot.y - size * DIVER_ABOVE } : hatch)}
  <div class={['diver', { jumps, gone: !spot }]} style:transform="translate({x}px, {y}px)">
    <svg viewBox="0 0 {DRAWN_SIZE} {DRAWN_SIZE}" width={size} height={size} aria-hidden="true">
      <Swimmer {seat} {diver} way={spot?.way ?? 1} active={turn === seat} lost={step === 'over'} />
    </svg>
  </div>
{/each}
{#each landings as { heading, depth, least, most } (depth)}
  {const spot = $derived(spots[depth - 1])}
  {const totals = $derived(least === most ? String(least) : t('totals', { least, most }))}
  <span
    class={['landing', heading, { home: !spot }]}
    style:left="{(spot ?? hatch).x}px"
    style:top={spot && `${spot.y + size * 0.1}px`}
    style:--size="{size}px"
    role="img"
    aria-label={t('landing', { totals, heading, depth })}
  >
    {#if most > 0 && heading === 'down'}<ArrowDown strokeWidth={3} />{:else if most > 0}<ArrowUp
        strokeWidth={3}
      />{/if}{totals}
  </span>
{/each}
{#if found}
  <div style:translate="{found.x}px {found.y}px" style:--size="{size * 1.2}px">
    <Choice class="" aria-label={t('takeHere')} {table} move={{ type: 'take' }} />
  </div>
{/if}

<style>
  svg {
    position: absolute;
    overflow: visible;
    pointer-events: none;
  }
  .rope {
    fill: none;
    stroke: #fff;
    stroke-linecap: round;
    stroke-opacity: 0.65;
  }
  .item {
    transition: transform 0.9s ease-in-out;
  }
  /* Each has a picture and a layer of its own, so that a stroke does not have the whole path drawn again. */
  .diver {
    will-change: transform;
    transition:
      transform 0.24s ease-out,
      opacity 0.3s;
  }
  .jumps,
  .jumps :global(*) {
    transition: none;
  }
  .gone {
    opacity: 0;
  }
  .sinking {
    animation: sink 1.3s ease-in-out;
  }
  .landing {
    position: absolute;
    display: flex;
    align-items: center;
    gap: 0.1em;
    padding: 0 0.3em;
    border: 0.0625rem solid #08202e;
    border-radius: 1em;
    background: #fff;
    color: #08202e;
    font-size: max(0.75rem, var(--size) * 0.22);
    font-weight: 900;
    line-height: 1.15;
    white-space: nowrap;
    translate: -50% 0;
    forced-color-adjust: none;
    pointer-events: none;
    animation: pop 0.3s;
  }
  .landing :global(svg) {
    position: static;
    width: 1em;
    height: 1em;
  }
  /* In the gap between the submarine and the water. */
  .home {
    bottom: 100%;
    font-size: var(--home-tag);
  }
  .up {
    background: #8dffb0;
  }
  div {
    position: absolute;
  }
  div > :global(button) {
    display: block;
    width: max(var(--target), var(--size));
    height: max(var(--target), var(--size));
    border: 0.1875rem dashed var(--gold);
    border-radius: 50%;
    background: none;
    translate: -50% -50%;
    forced-color-adjust: none;
  }
  @keyframes sink {
    from {
      transform: translateY(-200px) rotate(-40deg);
      opacity: 0;
    }
    20% {
      opacity: 1;
    }
  }
</style>
