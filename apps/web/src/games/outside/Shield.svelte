<!-- A part of a game from outside. If it throws, it is tried again when the match moves on. -->
<script lang="ts" generics="Props extends object">
  import type { Table } from '@tableside/kit';
  import type { Component } from 'svelte';
  import { t } from '../../words/outside.ts';

  let { Part, props, explains }: { Part: Component<Props>; props: Props; explains: boolean } = $props();
  let retry: (() => void) | undefined;

  function note(error: unknown, reset: () => void): void {
    reportError(error);
    retry = reset;
  }

  $effect(() => {
    void (props as { table?: Table }).table?.view;
    return () => {
      if (retry) setTimeout(retry);
      retry = undefined;
    };
  });
</script>

<svelte:boundary onerror={note}>
  <Part {...props} />
  {#snippet failed(error)}
    {#if explains}
      <div class="panel stack" role="alert">
        <h2>{t('broken')}</h2>
        <p>{t('brokenHow')}</p>
        <p class="hash" translate="no">{String(error)}</p>
      </div>
    {/if}
  {/snippet}
</svelte:boundary>

<style>
  div {
    place-self: center;
    max-width: 30rem;
    padding: 1rem;
  }
</style>
