<!-- The one line that says whose turn it is and what to do, with the clock and the choices beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    says: string;
    mine: boolean;
    /** It is the curtain of a shared device. */
    draped?: boolean;
    before?: Snippet;
    children?: Snippet;
  }
  let { says, mine, draped, before, children }: Props = $props();
</script>

<div class={['prompt panel row', { mine, draped }]}>
  {@render before?.()}
  <p class="grow" tabindex="-1" data-prompt>{says}</p>
  <div class="row choices">{@render children?.()}</div>
</div>

<style>
  .prompt {
    flex: none;
    min-height: calc(var(--target) + 0.625rem);
    padding: 0.125rem 0.25rem 0.125rem 1rem;
    border-width: 0.125rem;
    transition: background 0.25s;
  }
  .mine {
    border-color: var(--gold);
    background: var(--glow);
    box-shadow: 0 0 1rem #ffc94d88;
  }
  .draped {
    background:
      linear-gradient(#0005, #0000 35%),
      repeating-linear-gradient(90deg, #5e0f1c 0, #9b1c31 1.1rem, #7c1626 1.7rem, #5e0f1c 2.4rem) #7c1626;
    color: #fff;
  }
  .draped :global(.lift) {
    max-width: 45vw;
    border-color: transparent;
    background: #ffc94d;
    color: var(--night);
  }
  p {
    min-width: 5.5rem;
    font-size: 1.125rem;
    font-weight: 800;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .choices {
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.25rem 0.375rem;
  }
  @media (--large) {
    .prompt {
      min-height: 4rem;
      font-size: 1.2rem;
    }
    p {
      font-size: 1.4rem;
    }
  }
  @media (--compact) {
    .prompt {
      gap: 0.375rem;
      padding-left: 0.5rem;
      font-size: 0.875rem;
    }
    p {
      font-size: 1rem;
    }
  }
  @media (--short) {
    .prompt {
      min-height: calc(var(--target) + 0.5rem);
    }
  }
  @media (--tall) {
    .prompt {
      min-height: 3.375rem;
    }
    p {
      font-size: 0.875rem;
    }
    .choices {
      column-gap: 0.25rem;
    }
    .choices :global(.button:not(.icon)) {
      gap: 0.2em;
      padding-inline: 0.55em;
    }
  }
  @media (forced-colors: active) {
    .mine {
      border: 0.25rem double Highlight;
    }
  }
</style>
