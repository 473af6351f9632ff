<!-- The picture of a stock phrase, for players who share little of a language. -->
<script lang="ts">
  import Frown from '@lucide/svelte/icons/frown';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { Phrase } from '@tableside/rules/dragons-gold';
  import Stone from './Stone.svelte';

  let { phrase }: { phrase: Phrase } = $props();
  const ICONS = { deal: Handshake, unfair: Frown, hurry: Hourglass };
</script>

<span class="row">
  {#if phrase === 'gold' || phrase === 'gems'}
    <Stone colour={phrase === 'gold' ? 'gold' : 'blue'} />
  {:else}
    {const Icon = $derived(ICONS[phrase])}
    <Icon />
  {/if}
</span>

<style>
  span {
    --stone: 1.3em;
  }
</style>
