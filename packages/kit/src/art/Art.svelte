<!-- A figure from the game-icons set, in the colour and size of the text around it. -->
<script lang="ts">
  let { outline }: { outline: string } = $props();
</script>

<svg viewBox="0 0 512 512" aria-hidden="true"><path d={outline} /></svg>

<style>
  svg {
    display: block;
    width: 1em;
    height: 1em;
    fill: currentColor;
  }
</style>
