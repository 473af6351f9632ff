<!-- One picture of a how-to-play, with its caption. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    says: string;
    backdrop?: string;
    children: Snippet;
  }
  let { title, says, backdrop = 'var(--sunk)', children }: Props = $props();
</script>

<li>
  <div class="row" style:background={backdrop} aria-hidden="true">{@render children()}</div>
  <p><b>{title}</b> {says}</p>
</li>

<style>
  li {
    display: grid;
    align-content: start;
    gap: 0.4rem;
  }
  div {
    justify-content: center;
    gap: 0.3rem;
    height: 4.5rem;
    border-radius: 0.7rem;
    font-size: 1.15rem;
    font-weight: 800;
  }
  p {
    font-size: 0.85rem;
  }
</style>
