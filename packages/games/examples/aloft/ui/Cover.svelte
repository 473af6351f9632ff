<script lang="ts">
  import { animalOf } from './animals.ts';
  import Distant from './art/Distant.svelte';
  import Envelope from './art/Envelope.svelte';
  import Landscape from './art/Landscape.svelte';

  const RIDERS = [2, 8, 4].map(animalOf);
</script>

<div class="piece">
  <Landscape />
  <svg viewBox="0 0 400 160" preserveAspectRatio="xMidYMid meet" aria-hidden="true">
    <g transform="translate(214 0) scale(0.33)"><Distant place={1} /></g>
    <g transform="translate(300 20) scale(0.22)"><Distant place={2} flight={1} /></g>
    <g transform="translate(146 14) scale(0.2)"><Distant place={2} /></g>
    <g transform="translate(14 0) scale(0.54) rotate(-4 100 140)">
      <path d="M80 200L34 258M120 200L166 258" stroke="#5b3a1c" stroke-width="3" />
      <Envelope place={0} />
      {#each RIDERS as { outline, pale, deep }, index (outline)}
        <g transform="translate({32 + index * 45} 212)">
          <circle cx="23" cy="23" r="24" fill={pale} stroke={deep} stroke-width="2" />
          <path d={outline} fill={deep} transform="translate(5 4) scale(0.07)" />
        </g>
      {/each}
      <path
        d="M28 254H172L162 286H38Z"
        fill="#c58b46"
        stroke="#5b3a1c"
        stroke-width="3"
        stroke-linejoin="round"
      />
      <path d="M33 265H167M36 276H164" stroke="#8f5c26" stroke-width="3" stroke-dasharray="9 5" />
    </g>
  </svg>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
  }
  div > :global(svg) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
