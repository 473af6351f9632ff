<!-- The mouth of a lair, behind its dragon: rock, a heap of gold, and a torch on each side. -->
<script lang="ts">
  import { range } from '@tableside/kit';

  let { seed }: { seed: number } = $props();
  const teeth = $derived(
    range(21).map(
      (step) => `${step * 5},${step % 2 ? 3 + (((step + seed) * 37) % 9) + Math.abs(step - 10) * 0.9 : 2}`,
    ),
  );
</script>

<svg class="rock" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
  <path d="M0 0h9L5 20l3 14-4 17 3 15-7 34zM100 0h-9l4 22-3 15 4 15-3 16 7 32z" fill="#000" opacity="0.45" />
  <polygon points="0,0 {teeth.join(' ')} 100,0" fill="#0a0504" />
  <path d="M0 100V88q14-12 28-9 20-12 42-1 18-1 30 11v11z" fill="#7a4a10" opacity="0.55" />
  <path d="M0 100v-5q20-11 38-7 16-6 32 0 18-2 30 7v5z" fill="#b8770c" opacity="0.4" />
</svg>
{#each ['left', 'right'] as side (side)}
  <svg class={['torch', side]} viewBox="-10 -22 20 48" aria-hidden="true">
    <circle cy="-8" r="20" fill="#ff9d2e" opacity="0.12" /><circle
      cy="-8"
      r="12"
      fill="#ff9d2e"
      opacity="0.18"
    />
    <path d="M-3.5 0h7l-2 24h-3z" fill="#6b4020" /><path d="M-5-2h10v5H-5z" fill="#3b3b44" />
    <path d="M0-21c2 6 7 8 6 14a6 5 0 0 1-12 0c-1-4 2-5 2-8 2 1 3-2 4-6z" fill="#ff8a1f" />
    <path d="M0-13c1 3 3 4 3 7a3 3 0 0 1-6 0c0-3 2-3 3-7z" fill="#ffe9a0" />
  </svg>
{/each}

<style>
  svg {
    position: absolute;
    z-index: -1;
  }
  .rock {
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  .torch {
    top: 26%;
    height: min(17cqh, 20cqw);
    overflow: visible;
  }
  .left {
    left: 2%;
    rotate: 10deg;
  }
  .right {
    right: 2%;
    rotate: -10deg;
  }
</style>
