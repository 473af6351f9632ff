<script lang="ts">
  import { range } from '@tableside/kit';

  /** A jagged edge across the picture, the same on every visit. */
  const rock = (seed: number, base: number, reach: number): string =>
    range(57)
      .map((step) => `${step * 25},${base + (step % 2) * reach * (0.2 + (((step + seed) * 37) % 11) / 12)}`)
      .join(' ');
</script>

<div>
  <svg viewBox="0 0 1400 700" preserveAspectRatio="xMidYMid slice">
    <polygon points="0,0 {rock(3, 90, 170)} 1400,0" fill="#000" opacity="0.16" />
    <polygon points="0,0 {rock(7, 50, 110)} 1400,0" fill="#000" opacity="0.28" />
    <polygon points="0,700 {rock(5, 620, -150)} 1400,700" fill="#000" opacity="0.16" />
    <polygon points="0,700 {rock(1, 660, -90)} 1400,700" fill="#000" opacity="0.3" />
  </svg>
</div>

<style>
  :global(:root[data-world='dragons-gold']) {
    --paper: #4a2413;
    --card: #f9ebcd;
    --bar: linear-gradient(#f3dfb4, #e9cd96);
    --sunk: #ead5a9;
    --line: #c4a36c;
    --ink: #33190b;
    --soft: #644326;
    --accent: #175236;
    --on-accent: #fff;
    --glow: #ffdf8a;
    --good: #12602f;
    --bad: #a11f14;
    --shade: rgb(20 5 0 / 0.45);
    --rock: linear-gradient(#4a2413, #7a3d1a 55%, #3d1c0e);
  }
  :global(:root[data-world='dragons-gold'][data-theme='dark']) {
    --paper: #1d110c;
    --card: #2e1e16;
    --bar: #22150f;
    --sunk: #1d120c;
    --line: #644830;
    --ink: #fbefd9;
    --soft: #d2bb9d;
    --accent: #ffc94d;
    --on-accent: #241505;
    --glow: #553a10;
    --good: #6fe0a0;
    --bad: #ff9c90;
    --shade: rgb(0 0 0 / 0.55);
    --rock: linear-gradient(#170c08, #35190e 55%, #120907);
  }
  div {
    height: 100%;
    background:
      radial-gradient(32% 55% at 0 45%, #ff9d2e88, transparent),
      radial-gradient(32% 55% at 85% 45%, #ff9d2e55, transparent),
      radial-gradient(60% 35% at 45% 100%, #ffc94d44, transparent), var(--rock);
  }
  svg {
    width: 100%;
    height: 100%;
  }
</style>
