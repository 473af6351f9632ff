<!-- The one line that says whose turn it is and what to do, with the choices beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Table } from '../games/contract.ts';
  import { text } from '../text.ts';
  import Countdown from './Countdown.svelte';

  let { table, children }: { table: Table; children?: Snippet } = $props();
  const { says, mine } = $derived(table.prompt);
</script>

<div class={['prompt row', { mine }]}>
  <div class="row grow line">
    {#if table.clock?.kind === 'turn'}<Countdown clock={table.clock} />{/if}
    <p tabindex="-1" data-prompt>{says}</p>
    {#if table.pending.length > 0}<span class="tag">{text.sending}</span>{/if}
  </div>
  {@render children?.()}
</div>

<style>
  .prompt {
    flex: none;
    min-height: 3.5rem;
    padding: 0.3rem 0.5rem 0.3rem 1rem;
    border: 0.125rem solid var(--line);
    border-radius: var(--round);
    background: var(--card);
    transition:
      background 0.25s,
      border-color 0.25s;
  }
  .mine {
    border-color: var(--gold);
    background: var(--glow);
  }
  p {
    font-size: 1.05rem;
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .tag {
    animation: rise 0.2s 0.15s backwards;
  }
  @media (width < 800px) {
    .prompt {
      position: sticky;
      top: 0.25rem;
      z-index: 5;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.3rem;
      padding: 0.4rem 0.6rem;
      box-shadow: var(--lift);
    }
    .line {
      flex-basis: 100%;
      justify-content: center;
      text-align: center;
    }
    p {
      font-size: 1rem;
    }
  }
</style>
