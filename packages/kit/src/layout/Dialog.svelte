<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, type Snippet } from 'svelte';
  import { keepFocus } from '../input/focus.ts';
  import { t } from '../words/text.ts';
  import More from './More.svelte';
  import Toast from './Toast.svelte';
  import { coverPage, toast } from './toast.svelte.ts';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  let { title, wide = false, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;
  let heading: HTMLElement;
  const id = $props.id();

  /** Only a press that began on the backdrop closes it, not one that was dragged there. */
  let pressedOutside = false;

  const rest = (): void => heading.focus();

  onMount(() => {
    dialog.showModal();
    // A browser would put focus on the first button, where the key that opened the dialog could press it.
    const first = dialog.querySelector<HTMLElement>('[tabindex="0"], a, button, input, select');
    if (first?.matches('.body, input:not([type])')) first.focus();
    else rest();
    return coverPage(id);
  });
</script>

<dialog
  bind:this={dialog}
  class={['panel', { wide }]}
  aria-labelledby={id}
  {onclose}
  {@attach (root) => keepFocus(root, rest)}
  onpointerdown={({ target }) => (pressedOutside = target === dialog)}
  onclick={({ target }) => pressedOutside && target === dialog && dialog.close()}
>
  <div class="sheet">
    <h2 bind:this={heading} {id} tabindex="-1">{title}</h2>
    {#if toast.standing}<p class="standing" role="status">{toast.standing}</p>{/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a box that scrolls must be reachable by keyboard) -->
    <div class="stack body" tabindex={wide ? 0 : undefined}>{@render children()}<More /></div>
    <button class="button quiet icon" aria-label={t('close')} onclick={() => dialog.close()}><X /></button>
  </div>
  <Toast layer={id} />
</dialog>

<style>
  dialog {
    position: fixed;
    width: min(30rem, 100vw - 1rem);
    max-width: none;
    max-height: none;
    padding: 0;
    animation: rise 0.2s;
  }
  .wide {
    width: min(56rem, 100vw - 1rem);
  }
  dialog::backdrop {
    background: rgb(15 12 8 / 0.55);
  }
  .sheet {
    display: flex;
    flex-direction: column;
    max-height: calc(100dvh - 1rem);
  }
  h2 {
    padding: 0.9rem 3.5rem 0.4rem 1.1rem;
    outline: none;
    font-size: 1.4rem;
    overflow-wrap: anywhere;
  }
  .standing {
    margin: 0 1.1rem 0.4rem;
    padding: 0.4rem 0.7rem;
    border: 0.0625rem solid var(--gold);
    border-radius: 0.7rem;
    background: var(--glow);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .body {
    margin-bottom: 0.5rem;
    padding: 0.3rem 1.1rem 0;
    overflow-y: auto;
    outline-offset: -0.25rem;
  }
  .body > :global(*) {
    flex-shrink: 0;
  }
  button {
    position: absolute;
    top: 0.35rem;
    right: 0.35rem;
  }
</style>
