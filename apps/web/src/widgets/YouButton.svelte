<!-- Opens one of the dialogs about the person whose browser this is. Few open them, so only they load them. -->
<script lang="ts">
  import type { ClassValue } from 'svelte/elements';
  import { later } from './later.ts';
  import type { YouDialog } from './you/YouDialogs.svelte';

  let {
    label,
    opens,
    class: classes = 'button small',
  }: { label: string; opens: YouDialog; class?: ClassValue } = $props();
  let open = $state(false);
</script>

<button type="button" class={classes} onclick={() => (open = true)}><span class="clip">{label}</span></button>
{#if open}
  {#await later(import('./you/YouDialogs.svelte')) then found}
    {#if found}<found.default {opens} onclose={() => (open = false)} />{/if}
  {/await}
{/if}
