<!-- An animal's weight in its colour, for where a card would not fit. -->
<script lang="ts">
  import { animalOf } from '../animals.ts';

  let { weight }: { weight: number } = $props();
  const { pale, deep } = $derived(animalOf(weight));
</script>

<b class="piece" style:background={pale} style:color={deep}>{weight}</b>

<style>
  b {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.2em;
    height: 1.45em;
    border-radius: 0.25em;
    box-shadow: inset 0 0 0 0.0625rem currentcolor;
    font-weight: 900;
    line-height: 1;
  }
</style>
