<!-- It lies over the top bar, where it hides no choice. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { toast } from './toast.svelte.ts';

  let { layer = 'page' }: { layer?: string } = $props();
</script>

{#key toast.count}
  {#if toast.message && toast.layers.at(-1) === layer}
    <p class="row" role="alert"><CircleAlert />{toast.message}</p>
  {/if}
{/key}

<style>
  p {
    position: fixed;
    inset: 0.125rem 0 auto;
    z-index: 30;
    width: fit-content;
    max-width: min(40rem, 98vw);
    min-height: 2.25rem;
    margin: auto;
    padding: 0.1rem 0.9rem;
    border: 0.125rem solid #ffa294;
    border-radius: var(--round);
    background: var(--night);
    box-shadow: var(--lift);
    color: #fff;
    font-size: 0.9375rem;
    font-weight: 700;
    line-height: 1.1;
    pointer-events: none;
    animation: pop 0.15s;
  }
</style>
