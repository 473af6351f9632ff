<!-- A dot around the origin. Green is a lamp that is lit. Red is one that is not lit yet, sunk in its socket and of another shape. -->
<script lang="ts">
  let { green, lacking }: { green: boolean; lacking?: number } = $props();

  const CUSHION = 'M0-19C14-19 19-14 19 0S14 19 0 19-19 14-19 0-14-19 0-19z';
</script>

<g stroke-linecap="round" stroke-linejoin="round" fill="none">
  {#if green}
    <circle r="25" fill="#2fd078" opacity="0.3" />
    <circle r="21.5" cy="2" fill="#0b6b38" /><circle r="21.5" fill="#1fb863" />
    <circle r="15" cx="-1" cy="-2" fill="#46dc8a" opacity="0.55" />
    <path d="M-16-7a17.5 17.5 0 0 1 13-10" stroke="#ffffff88" stroke-width="3" />
    <path d="M-9.5 0l6.5 7.5 13-15" stroke="#fff" stroke-width="5.5" />
  {:else}
    <path d={CUSHION} transform="translate(0 1.2) scale(1.04)" fill="#fff" opacity="0.3" />
    <path d={CUSHION} style:fill="var(--socket, #7d403c)" />
    <path d={CUSHION} transform="translate(0 1) scale(0.88 0.86)" style:fill="var(--unlit, #a95c54)" />
    <path d="M-12-3c0-6 3-8.5 9-9" stroke="#fff" stroke-opacity="0.2" stroke-width="2.5" />
    {#if lacking}<text y="8.5">{lacking}</text>{/if}
  {/if}
</g>

<style>
  text {
    fill: #fff;
    font: 700 22px var(--display);
    text-anchor: middle;
  }
</style>
