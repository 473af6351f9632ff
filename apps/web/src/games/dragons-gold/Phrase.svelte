<!-- A stock phrase comes with its picture, for players who share little English. -->
<script lang="ts">
  import Frown from '@lucide/svelte/icons/frown';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Stone from './Stone.svelte';
  import { text } from './text.ts';

  let { words }: { words: string } = $props();
  const { deal, gold, gems, unfair, hurry } = text.phrases;
</script>

<span class="row icon">
  {#if words === deal}<Handshake />{:else if words === gold}<Stone
      colour="gold"
    />{:else if words === gems}<Stone colour="blue" />{:else if words === unfair}<Frown
    />{:else if words === hurry}<Hourglass />{/if}
</span>
<span class="clip">{words}</span>

<style>
  .icon {
    --stone: 1.1rem;
  }
</style>
