<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { t } from '../text.ts';
  import Message from './Message.svelte';

  let { load, children }: { load: Promise<T>; children: Snippet<[T]> } = $props();
</script>

{#await load}
  <Message title={t('loading')} busy />
{:then loaded}
  {@render children(loaded)}
{:catch}
  <Message title={t('loadFailed')} detail={t('loadFailedWhy')} retry />
{/await}
