<!-- The backdrop of the page, and the picture on the game’s card. -->
<script lang="ts">
  import { range } from '@tableside/kit';
</script>

<svg viewBox="0 0 160 90" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  {#each range(14) as index (index)}
    <ellipse
      cx={(index * 47) % 160}
      cy={66 + ((index * 13) % 22)}
      rx={4 + (index % 3)}
      ry="3"
      fill="#7d8590"
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    background: linear-gradient(#8fcfd6, #e8d9b5 45%, #c9b183);
  }
</style>
