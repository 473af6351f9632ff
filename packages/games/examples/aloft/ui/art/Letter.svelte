<script lang="ts">
  import { liveryOf } from '../livery.ts';

  let { place }: { place: number } = $props();
  const { letter, deep } = $derived(liveryOf(place));
</script>

<b class="piece" style:background={deep}>{letter}</b>

<style>
  b {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.35em;
    height: 1.35em;
    border-radius: 50%;
    color: #fff;
    font-weight: 900;
    line-height: 1;
  }
</style>
