<script lang="ts">
  import algae from '@tableside/kit/art/algae';
  import angler from '@tableside/kit/art/angler-fish';
  import coral from '@tableside/kit/art/coral';
  import jellyfish from '@tableside/kit/art/jellyfish';
  import turtle from '@tableside/kit/art/sea-turtle';
  import fish from '@tableside/kit/art/tropical-fish';
</script>

<div>
  <svg class="light" viewBox="0 0 100 100" preserveAspectRatio="none">
    <linearGradient id="sunlight" x2="0" y2="1">
      <stop stop-color="#fff" stop-opacity="0.22" /><stop offset="0.85" stop-color="#fff" stop-opacity="0" />
    </linearGradient>
    <path
      d="M20 0h5L12 100H-2zM38 0h3l-3 100h-9zM52 0h6l10 100H52zM70 0h3l17 100H80z"
      fill="url(#sunlight)"
    />
  </svg>
  <svg class="life" viewBox="0 0 1400 700" preserveAspectRatio="xMidYMax slice">
    <g fill="#fff">
      <path d={turtle} transform="translate(760 190) scale(0.2)" opacity="0.1" />
      {#each [[560, 250], [600, 228], [612, 268], [1040, 300], [1078, 322]] as [x, y] (x)}
        <path d={fish} transform="translate({x} {y}) scale(0.07)" opacity="0.12" />
      {/each}
      <path d={jellyfish} transform="translate(330 400) scale(0.16)" opacity="0.08" />
      <path d={angler} transform="translate(820 520) scale(0.2)" opacity="0.08" />
    </g>
    <g fill="#0c2c4d">
      {#each [30, 250, 500, 1000, 1290] as x, index (x)}
        <path d={index % 2 ? coral : algae} transform="translate({x} {575 + (index % 3) * 14}) scale(0.22)" />
      {/each}
      <path d="M0 670q170-36 350-8t350 6 350-14 350 4v50H0z" />
    </g>
    <path d="M0 690q240-22 470-4t460-6 470 2v20H0z" fill="#030b19" />
  </svg>
</div>

<style>
  :global(:root[data-world='deep-sea']) {
    --paper: #0f4c81;
    --card: #f0fcfc;
    --bar: #c9f5f1;
    --sunk: #d3eef1;
    --line: #a5d3dc;
    --ink: #08283c;
    --soft: #38596b;
    --accent: #0a5f86;
    --on-accent: #fff;
    --glow: #fff0b8;
    --shade: rgb(2 25 50 / 0.3);
    --water: linear-gradient(#5fe0d8, #22aec4 18%, #1479aa 42%, #0d4280 68%, #06142e);
  }
  :global(:root[data-world='deep-sea'][data-theme='dark']) {
    --paper: #071c38;
    --card: #0c2a42;
    --bar: #092c3f;
    --sunk: #071c2f;
    --line: #24506e;
    --ink: #eaf8fc;
    --soft: #a9cbda;
    --accent: #6fe0e6;
    --on-accent: #05222f;
    --glow: #3a4030;
    --shade: rgb(0 0 0 / 0.45);
    --water: linear-gradient(#1a9ea5, #106b8d 20%, #0b4270 45%, #071f45 72%, #020714);
  }
  div {
    height: 100%;
    background: var(--water);
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
