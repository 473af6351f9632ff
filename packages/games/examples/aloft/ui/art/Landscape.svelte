<!-- Sky and meadow, in the colours of --sky, --haze and --hill where they are set. -->
<script lang="ts">
  import { range } from '@tableside/kit';

  const CLOUDS = [
    [90, 150, 1.1],
    [520, 90, 0.7],
    [760, 290, 0.9],
    [1180, 130, 1.3],
    [330, 360, 0.6],
    [1420, 340, 0.7],
  ];
  const TENTS = [
    { x: 150, y: 566, colour: '#e8503f' },
    { x: 690, y: 592, colour: '#8358cf' },
    { x: 1090, y: 572, colour: '#e8503f' },
    { x: 1450, y: 556, colour: '#14a098' },
  ];
  const PETALS = ['#fff8e6', '#ffd95e', '#ffb3cb'];
</script>

<svg class="piece" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <g class="stars" fill="#fff6d8">
    {#each range(50) as star (star)}
      <circle cx={(star * 373) % 1600} cy={(star * star * 61) % 380} r={1 + (star % 3) * 0.6} />
    {/each}
  </g>
  <g class="clouds">
    {#each CLOUDS as [x, y, scale] (x)}
      <path
        transform="translate({x} {y}) scale({scale})"
        d="M0 60a30 30 0 0 1 22-50 44 44 0 0 1 80-22 36 36 0 0 1 58 20 27 27 0 0 1 20 52Z"
      />
    {/each}
  </g>
  <path class="far" d="M0 520Q200 430 430 510T880 500T1280 490T1600 470V900H0Z" />
  <path class="middle" d="M0 560Q260 520 560 580T1120 566T1600 550V900H0Z" />
  <g class="details">
    {#each TENTS as { x, y, colour } (x)}
      <g transform="translate({x} {y})">
        <path d="M-30 22V0L0-26 30 0V22Z" fill="#fff4dc" />
        <path d="M-34 0L0-28-12 0ZM34 0L0-28 12 0ZM-8 22L0 4 8 22ZM0-28V-44L14-38 2-34Z" fill={colour} />
      </g>
    {/each}
  </g>
  <path class="near" d="M0 650Q400 600 800 632T1600 620V900H0Z" />
  <g class="details">
    {#each range(70) as flower (flower)}
      <circle
        cx={(flower * 229) % 1600}
        cy={670 + ((flower * flower * 37) % 220)}
        r={2 + (flower % 4) * 0.6}
        fill={PETALS[flower % PETALS.length]}
      />
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    background: linear-gradient(var(--sky, #62b8ee), var(--haze, #e4f5f8) 60%);
  }
  .stars {
    opacity: var(--dusk, 0);
  }
  .clouds {
    fill: #fff;
    opacity: calc(0.85 - 0.73 * var(--dusk, 0));
  }
  .details {
    opacity: calc(0.9 - 0.5 * var(--dusk, 0));
  }
  .far {
    fill: color-mix(in srgb, var(--hill, #6cb85a) 45%, var(--haze, #e4f5f8));
  }
  .middle {
    fill: color-mix(in srgb, var(--hill, #6cb85a) 75%, var(--haze, #e4f5f8));
  }
  .near {
    fill: var(--hill, #6cb85a);
  }
</style>
