<!-- A rule's picture: a balloon with the room in it, and the cards that queue there. -->
<script lang="ts">
  import X from '@tableside/kit/icons/x';
  import AnimalCard from './AnimalCard.svelte';
  import Distant from './Distant.svelte';

  interface Props {
    place: number;
    room: number;
    queue: (number | undefined)[];
    /** The weights that do not fit. */
    left?: number[];
    points?: number;
  }
  let { place, room, queue, left = [], points }: Props = $props();
</script>

<div class="example piece" aria-hidden="true">
  <svg class="balloon" viewBox="0 0 200 250">
    <Distant {place} />
    <circle cx="100" cy="82" r="48" fill="#fffdf6" />
    <text class="display" x="100" y="108">{room}</text>
  </svg>
  {#each queue as weight, index (index)}
    <div class="animal">
      <AnimalCard {weight} />
      {#if weight && left.includes(weight)}<span><X strokeWidth={4} /></span>{/if}
    </div>
  {/each}
  {#if points !== undefined}<b>+{points}</b>{/if}
</div>

<style>
  .example {
    --card-height: min(74cqh, 24cqw);
    container-type: size;
    width: 100%;
    height: 100%;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25rem;
  }
  .balloon {
    flex: none;
    height: min(98cqh, 36cqw);
  }
  text {
    fill: #1c2b45;
    font-size: 4.75rem;
    text-anchor: middle;
  }
  .animal {
    position: relative;
  }
  span {
    position: absolute;
    top: -0.25rem;
    right: -0.25rem;
    display: grid;
    border-radius: 50%;
    background: #9c2418;
    color: #fff;
  }
  span :global(svg) {
    width: 1rem;
    height: 1rem;
  }
  b {
    padding: 0 0.3em;
    border-radius: 0.7em;
    background: #ffd75e;
    color: #3d2a00;
  }
</style>
