<!-- The picture of a stock phrase, for players who share little of a language. -->
<script lang="ts" module>
  export const PHRASES = ['deal', 'gold', 'gems', 'unfair', 'hurry'] as const;
</script>

<script lang="ts">
  import Frown from '@lucide/svelte/icons/frown';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Stone from './Stone.svelte';

  let { phrase }: { phrase: (typeof PHRASES)[number] } = $props();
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
