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
  <div class="row piece" style:background={backdrop} aria-hidden="true">{@render children()}</div>
  <p><b>{title}</b> <span>{says}</span></p>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.4rem;
  }
  div {
    justify-content: center;
    gap: 0.3rem;
    height: var(--rule-picture, 4.5rem);
    overflow: clip;
    border-radius: 0.7rem;
    font-size: 1.15rem;
    font-weight: 800;
  }
  span {
    display: var(--rule-words, inline);
  }
  p {
    font-size: 0.85em;
  }
</style>
