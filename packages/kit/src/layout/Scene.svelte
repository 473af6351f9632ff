<!-- Something worth stopping for, shown in place of a part of the board. The prompt offers the way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, sad = false, children }: { title: string; sad?: boolean; children: Snippet } = $props();
  const id = $props.id();
</script>

<section class={['panel', { sad }]} aria-labelledby={id} data-scene>
  <h2 {id}>{title}</h2>
  <div>{@render children()}</div>
</section>

<style>
  section {
    --tone: var(--gold);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    border: 0.1875rem solid var(--tone);
    animation: rise 0.4s;
  }
  .sad {
    --tone: #ffa294;
  }
  h2 {
    padding: 0.5rem 0.75rem;
    border-radius: calc(var(--round) - 0.25rem) calc(var(--round) - 0.25rem) 0 0;
    background: var(--tone);
    color: var(--night);
    font-size: 1.5rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    margin: 0.625rem;
    container-type: size;
  }
  @media (--large) {
    h2 {
      font-size: 2.2rem;
    }
  }
  @media (--compact) {
    h2 {
      padding: 0.15rem 0.4rem 0.25rem;
      font-size: 1rem;
    }
    div {
      margin: 0.25rem;
    }
  }
</style>
