<!-- A dragon's head around the origin, facing left. It takes its colours from the dragon. -->
<script lang="ts">
  import type { Horns } from './dragons.ts';

  let { horns, might, breathes, slain }: { horns: Horns; might: number; breathes: boolean; slain: boolean } =
    $props();

  const HORNS: Record<Horns, string> = {
    swept: 'M-4-12C2-24 16-30 30-29 19-25 12-18 8-8zM6-8C14-15 23-16 31-13 22-11 16-7 11-1z',
    curled: 'M-3-12C0-28 24-30 27-13 28-3 19 3 12-1 19-2 21-9 18-14 14-19 8-16 7-8z',
    frill: 'M0-13 12-30Q13-21 27-22 22-14 33-8 24-6 26 6 17 2 9 8z',
    crown: 'M-11-11-10-27-3-14 3-35 7-13 22-29 12-7 31-11 11 1z',
  };
</script>

{#if breathes}
  <g class="fire" transform="translate(-22 9) rotate(-24)" stroke="none">
    <path d="M0 0C-12-5-20-13-34-11l5 4-15 0 7 5-12 5 14 2-6 6 14-2-3 5C-18 12-12 4 0 0z" fill="#ff7a1c" />
    <path d="M0 0C-10-3-16-7-26-5l4 3-12 4 12 2-3 4C-16 7-10 3 0 0z" fill="#ffe27a" />
  </g>
{/if}
<path class={horns === 'frill' ? 'skin' : 'bone'} d={HORNS[horns]} transform="scale({0.8 + might * 0.3})" />
<g transform="rotate({-might * 24} 2 5)">
  {#if might > 0.1}<path class="bone thin" d="M-25 6l2-5 3 5 2-4 3 4 2-4 3 4z" />{/if}
  <path class="belly" d="M6 1-28 4c0 5 5 7 12 8 10 3 20 2 24-5z" />
</g>
<path class="bone thin" d="M-30 3l2.5 6 2.5-5.5zM-22 4l2 4.5 2-4zM-15 5l2 4 2-4z" />
<path class="hide" d="M13-4C10-16-5-18-13-10l-13 2c-2-4-7-3-8 1-3 4-2 9 2 10l21 3c7 8 24 6 24-10z" />
<path class="light" d="M6-11C1-14-7-13-11-8l-12 2 13 0c5-4 10-5 16-5z" />
<path d="M-31-4q2-2 3 0" fill="none" />
{#if slain}
  <path d="M-9-9l8 7m0-7-8 7" stroke-width="2.2" />
{:else}
  <ellipse
    cx="-5"
    cy="-5"
    rx="4.6"
    ry={4.8 - might * 1.6}
    fill={might > 0.5 ? '#ffe14d' : '#fff'}
    stroke-width="1"
  />
  <ellipse cx="-6" cy="-5" rx={2.4 - might * 1.5} ry={3.2 - might * 0.6} fill="#1a0c09" stroke="none" />
  <path
    d="M-12-9.5h13"
    transform="rotate({8 - might * 30} -5 -5) translate(0 {might * 2 - 1})"
    stroke-width="2.2"
  />
{/if}

<style>
  .fire {
    filter: drop-shadow(0 0 4px #ff7a1c);
  }
</style>
