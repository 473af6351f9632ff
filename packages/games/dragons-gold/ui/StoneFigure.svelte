<!-- Each kind of stone has its own cut, so none depends on colour. Without a colour it is face down. -->
<script lang="ts">
  import { circle, polygon } from '@tableside/kit';
  import type { Colour } from '../rules/index.ts';

  let { colour }: { colour?: Colour } = $props();

  const CUTS: Record<Colour, [outline: string, body: string, face: string]> = {
    gold: [circle(10), '#e09b12', '#ffd75e'],
    silver: ['M-7-6H7L11 6.5H-11Z', '#8f9bab', '#dfe6ef'],
    red: ['M0-11.5C4-6 8.5-2 8.5 3a8.5 8 0 0 1-17 0C-8.5-2-4-6 0-11.5Z', '#d3222f', '#ff7a72'],
    blue: ['M-11-8H11L0 11Z', '#1f6fe0', '#83bfff'],
    green: ['M-4.5-10.5h9l3.5 3.5v14l-3.5 3.5h-9L-8 7V-7Z', '#12954d', '#69e6a0'],
    purple: [polygon(6, [11], 0.5), '#8a3fd9', '#d0a2ff'],
    yellow: [polygon(8, [12, 6]), '#d9cb12', '#fffb8f'],
    white: [polygon(5, [11]), '#cfd6e6', '#ffffff'],
    black: ['M-6.5-8.5h13l5 6L0 11-11.5-2.5Z', '#0c0c12', '#474a5e'],
  };
</script>

{#if colour}
  {const [outline, body, face] = $derived(CUTS[colour])}
  <path
    d={outline}
    fill={body}
    stroke={colour === 'black' ? '#e8e8ff' : '#1c1008'}
    stroke-width="1.1"
    stroke-linejoin="round"
  />
  <path d={outline} fill={face} transform="translate(0 -0.8) scale(0.6)" />
  {#if colour === 'gold'}<path d="M-2-3h4v4h-4z" fill="#8a5a06" />{:else}<circle
      cx="-2"
      cy="-3"
      r="1.2"
      fill="#fff"
    />{/if}
{:else}
  <circle r="9.5" fill="#3a2c24" stroke="#a08b78" stroke-dasharray="2.5 2" />
  <text y="4.5">?</text>
{/if}

<style>
  text {
    fill: #d9c7b4;
    font: 900 13px var(--text);
    text-anchor: middle;
  }
</style>
