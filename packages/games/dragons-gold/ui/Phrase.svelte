<!-- The picture of a stock phrase, for players who share little of a language. -->
<script lang="ts">
  import Frown from '@tableside/kit/icons/frown';
  import Handshake from '@tableside/kit/icons/handshake';
  import Hourglass from '@tableside/kit/icons/hourglass';
  import type { Phrase } from '../rules/index.ts';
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
