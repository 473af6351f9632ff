<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { text } from '../text.ts';
  import Message from './Message.svelte';

  let { load, children }: { load: Promise<T>; children: Snippet<[T]> } = $props();
</script>

{#await load}
  <Message title={text.loading} busy />
{:then loaded}
  {@render children(loaded)}
{:catch}
  <Message title={text.loadFailed} detail={text.loadFailedWhy} retry />
{/await}
