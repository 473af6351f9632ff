<!-- A row of animals, which overlap if they must. -->
<script lang="ts">
  import Token from './Token.svelte';

  let { weights }: { weights: number[] } = $props();
</script>

<span class="flock">
  {#each weights as weight, index (index)}
    <span class="place"><Token {weight} /></span>
  {/each}
</span>

<style>
  .flock {
    --token: 1.5em;
    display: flex;
    min-width: 0;
  }
  .place {
    display: flex;
    flex: 0 1 1.6em;
    min-width: 0;
  }
  .place:last-child {
    flex: none;
  }
</style>
