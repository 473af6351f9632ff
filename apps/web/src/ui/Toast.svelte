<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { toast } from './toast.svelte.ts';

  const SHOWN_MS = 5000;

  /** A popover is drawn above an open dialog, which a z-index cannot do. */
  function show(element: HTMLElement): () => void {
    element.showPopover();
    const timer = setTimeout(() => (toast.message = ''), SHOWN_MS);
    return () => clearTimeout(timer);
  }
</script>

{#key toast.count}
  {#if toast.message}<p class="row" role="alert" popover="manual" {@attach show}>
      <CircleAlert />{toast.message}
    </p>{/if}
{/key}

<style>
  p {
    inset: auto 0 1.25rem;
    max-width: min(32rem, 92vw);
    margin: auto;
    padding: 0.7rem 1rem;
    border: 0;
    border-radius: var(--round);
    background: var(--ink);
    box-shadow: var(--lift);
    color: var(--paper);
    font-weight: 700;
    pointer-events: none;
    animation: rise 0.2s;
  }
</style>
