<script lang="ts">
  let { green, lacking }: { green: boolean; lacking?: number } = $props();
</script>

{#key `${green} ${lacking}`}
  <svg class="piece" viewBox="-25 -25 50 50" aria-hidden="true">
    {#if green}
      <circle r="22" cy="2.5" fill="#0b6b38" /><circle r="22" fill="#1fb863" />
      <path d="M-16-7a17.5 17.5 0 0 1 13-10" stroke="#ffffff66" stroke-width="3" />
      <path d="M-9.5 0l6.5 7.5 13-15" stroke="#fff" stroke-width="5.5" />
    {:else}
      <circle r="19.5" cy="2.2" stroke="#a82a1a" fill="none" /><circle class="ring" r="19.5" />
      {#if lacking}
        <text y="8">{lacking}</text>
        <circle cx="15.5" cy="15.5" r="8" fill="#d9432f" />
        <path d="M12.5 12.5l6 6m0-6-6 6" stroke="#fff" stroke-width="2.2" />
      {:else}
        <path class="cross" d="M-6.5-6.5l13 13m0-13-13 13" />
      {/if}
    {/if}
  </svg>
{/key}

<style>
  svg {
    display: block;
    width: var(--dot, 2.4rem);
    height: var(--dot, 2.4rem);
    stroke-width: 4.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    animation: pop 0.45s var(--spring);
  }
  path {
    fill: none;
  }
  .ring {
    fill: var(--card);
  }
  .ring,
  .cross {
    stroke: #f0563f;
  }
  text {
    fill: var(--ink);
    font: 700 23px var(--display);
    text-anchor: middle;
  }
</style>
