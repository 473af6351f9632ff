<!-- The four steps of a turn, with the one in hand lit. -->
<script lang="ts">
  import SeatMark from '../../ui/SeatMark.svelte';
  import Die from './Die.svelte';
  import type { Beat, Scene } from './scene.ts';
  import { text } from './text.ts';

  let { scene }: { scene: Scene } = $props();
  const { lastRoll, turn, divers } = $derived(scene);
  const load = $derived(
    scene.beat === 'search' ? (lastRoll?.load ?? 0) : (divers[turn ?? -1]?.carried.length ?? 0),
  );
  /** The dice on show are another diver's. */
  const stale = $derived(turn !== null && lastRoll?.seat !== turn);
  const current = (beat: Beat): 'step' | undefined => (scene.beat === beat ? 'step' : undefined);
</script>

<ol class="row">
  <li aria-current={current('breathe')}>
    {text.beats.breathe}{#if load > 0}<span class="tag">{text.airUsed(load)}</span>{/if}
  </li>
  <li aria-current={current('turn')}>{text.beats.turn}</li>
  <li class="roll" aria-current={current('roll')}>
    {#if lastRoll}
      {#if stale}{text.beats.roll}{/if}<span class={['row', { stale }]}>
        <SeatMark seat={lastRoll.seat} />
        {#key `${lastRoll.seat} ${lastRoll.dice.join()} ${lastRoll.load}`}<Die pips={lastRoll.dice[0]} /><Die
            pips={lastRoll.dice[1]}
          />{/key}
        {text.sum(lastRoll)}
      </span>
    {:else}
      {text.beats.roll}
    {/if}
  </li>
  <li aria-current={current('search')}>{text.beats.search}</li>
</ol>

<style>
  ol {
    gap: 0.3rem;
    counter-reset: beat;
  }
  li {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: 0.3rem;
    height: 2.4rem;
    padding: 0 0.55rem;
    border-radius: 0.7rem;
    background: var(--sunk);
    color: var(--soft);
    font-size: 0.9rem;
    font-weight: 800;
    white-space: nowrap;
    counter-increment: beat;
    transition: background 0.2s;
  }
  li::before {
    content: counter(beat);
    display: grid;
    flex: none;
    place-items: center;
    width: 1.2rem;
    height: 1.2rem;
    border: 0.0625rem solid;
    border-radius: 50%;
    font-size: 0.7rem;
  }
  .row {
    gap: 0.3rem;
  }
  .stale {
    font-size: 0.75rem;
    font-weight: 600;
  }
  .stale > :global(svg) {
    opacity: 0.6;
  }
  .roll {
    flex-grow: 2.5;
    color: var(--ink);
  }
  li[aria-current] {
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (width < 800px) {
    ol {
      flex-wrap: wrap;
    }
    li {
      flex-basis: 40%;
      height: 2.1rem;
    }
    .roll {
      flex-basis: 66%;
    }
    li:last-child {
      flex-basis: 20%;
    }
  }
</style>
