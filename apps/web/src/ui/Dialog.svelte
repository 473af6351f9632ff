<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { text } from '../text.ts';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  let { title, wide = false, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;
  const id = $props.id();

  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} class={['card', { wide }]} aria-labelledby={id} closedby="any" {onclose}>
  <div class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
  </div>
  <button class="button quiet icon" aria-label={text.close} onclick={() => dialog.close()}><X /></button>
</dialog>

<style>
  dialog {
    width: min(30rem, 100vw - 1rem);
    max-width: none;
    max-height: calc(100dvh - 1.5rem);
    padding: 1.25rem;
    color: var(--ink);
    animation: rise 0.2s;
  }
  .wide {
    width: min(50rem, 100vw - 1rem);
  }
  dialog::backdrop {
    background: rgb(15 12 8 / 0.55);
  }
  h2 {
    padding: 0 2.5rem 0.25rem 0;
    font-size: 1.5rem;
  }
  button {
    position: absolute;
    top: 0.7rem;
    right: 0.7rem;
  }
</style>
