<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { t } from '../words/common.ts';
  import LoadFailed from './LoadFailed.svelte';
  import Message from './Message.svelte';

  let { load, children }: { load: Promise<T>; children: Snippet<[T]> } = $props();

  // The page cannot tell a lost connection from a fault in what it loaded, so the console gets the cause.
  $effect(() => void load.catch(console.error));
</script>

{#await load}
  <Message title={t('loading')} busy />
{:then loaded}
  {@render children(loaded)}
{:catch}
  <LoadFailed />
{/await}
