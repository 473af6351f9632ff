<script lang="ts">
  import dragon from '@tableside/kit/art/spiked-dragon-head';
  import StoneFigure from './StoneFigure.svelte';

  const HEAP = [
    'gold',
    'blue',
    'gold',
    'red',
    'gold',
    'silver',
    'green',
    'gold',
    'purple',
    'gold',
    'gold',
    'white',
    'gold',
  ] as const;
</script>

<svg viewBox="0 0 320 190" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <radialGradient id="cave-cover" cy="0.85" r="0.85">
    <stop stop-color="#f08a24" /><stop offset="0.5" stop-color="#7c2a17" /><stop
      offset="1"
      stop-color="#1d0f0c"
    />
  </radialGradient>
  <rect width="320" height="190" fill="url(#cave-cover)" />
  <path d="M0 0h320v70l-12-42-10 24-14-38-14 18-12-22H70L58 36 46 16 32 58 20 26 0 84z" fill="#150a08" />
  <path d={dragon} transform="translate(84 6) scale(0.3)" fill="#1a0c09" stroke="#ffb347" stroke-width="5" />
  <ellipse cx="160" cy="212" rx="190" ry="52" fill="#b8770c" />
  {#each [0, 1] as row (row)}
    {#each HEAP.keys() as index (index)}
      <g
        transform="translate({index * 26 + row * 13} {156 +
          row * 21 +
          (index - 6) ** 2 * 0.5}) rotate({index * 47}) scale(1.25)"
      >
        <StoneFigure colour={HEAP[(index + row * 5) % HEAP.length]} />
      </g>
    {/each}
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }
</style>
