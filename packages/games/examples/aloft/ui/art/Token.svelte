<!-- An animal on a disc of its colour. Its size is --token. -->
<script lang="ts">
  import { Art } from '@tableside/kit';
  import { animalOf } from '../animals.ts';

  let { weight }: { weight: number } = $props();
  const { outline, pale, deep } = $derived(animalOf(weight));
</script>

<span class="piece" style:background={pale} style:color={deep}><Art {outline} /></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--token);
    height: var(--token);
    border-radius: 50%;
    box-shadow: inset 0 0 0 0.09375rem currentcolor;
  }
  span :global(svg) {
    width: calc(var(--token) * 0.72);
    height: calc(var(--token) * 0.72);
  }
</style>
