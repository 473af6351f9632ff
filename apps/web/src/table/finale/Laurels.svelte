<!-- The winners' marks in a wreath, with rays behind them and confetti in front. It fills the room that it is given. -->
<script lang="ts">
  import { seatColour, SeatFigure } from '@tableside/kit';
  import { range } from '@tableside/rules';

  let { winners }: { winners: number[] } = $props();
  const size = $derived(winners.length === 1 ? 2.2 : 3 / winners.length);
</script>

<div>
  <svg viewBox="-62 -56 124 112" aria-hidden="true">
    <radialGradient id="rays" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="62">
      <stop offset="0.4" stop-color="#ffc94d" stop-opacity="0.55" /><stop
        offset="1"
        stop-color="#ffc94d"
        stop-opacity="0"
      />
    </radialGradient>
    <g class="rays" fill="url(#rays)">
      {#each range(12) as ray (ray)}<path d="M0 0-14-110h28z" transform="rotate({ray * 30})" />{/each}
    </g>
    {#each range(winners.length > 0 ? 22 : 0) as scrap (scrap)}
      <g transform="rotate({scrap * 137.5}) translate({52 + ((scrap * 7) % 5) * 6})">
        <rect
          class="scrap"
          width="5"
          height="2.6"
          rx="0.8"
          style:fill={seatColour(scrap % 6)}
          style:--order={scrap}
        />
      </g>
    {/each}
    <g fill="#f5b82e" stroke="#8a5a06" stroke-width="0.8" stroke-linejoin="round">
      {#each [1, -1] as side (side)}
        {#each range(8) as leaf (leaf)}
          <path
            d="M0 0q-3-9-12-9 1 9 12 9-7-1-13 7 9 2 13-7z"
            transform="scale({side} 1) rotate({4 + leaf * 15.5}) translate(0 45)"
          />
        {/each}
      {/each}
      {#if winners.length > 0}<path class="crown" d="M-15-30l-4-18 11 8 8-13 8 13 11-8-4 18z" />{/if}
    </g>
    {#each winners as seat, index (seat)}
      <g transform="translate({(index - (winners.length - 1) / 2) * size * 23} 3) scale({size})">
        <SeatFigure {seat} />
      </g>
    {:else}
      <path d="M-16-7h32M-16 7h32" stroke="#8a5a06" stroke-width="6" stroke-linecap="round" />
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1 1 0;
    min-height: 3rem;
    overflow-y: clip;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    inset: 0;
    overflow: visible;
    animation: pop 0.7s var(--spring);
  }
  .rays {
    animation: turn 6s ease-out;
  }
  .crown {
    animation: rise 0.5s 0.6s backwards;
  }
  .scrap {
    animation: burst 1.2s calc(var(--order) * 30ms + 0.3s) ease-out backwards;
  }
  @keyframes turn {
    from {
      rotate: -90deg;
    }
  }
  @keyframes burst {
    from {
      translate: -60px 0;
      rotate: 540deg;
      opacity: 0;
    }
  }
</style>
