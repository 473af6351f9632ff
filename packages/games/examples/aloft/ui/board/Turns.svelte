<script lang="ts">
  import { range } from '@tableside/kit';
  import type { Fair } from '../../rules/index.ts';
  import { turnText } from '../text.ts';

  let { fair }: { fair: Fair } = $props();
</script>

<div>
  <b>{turnText(fair)}</b>
  <svg viewBox="0 0 {fair.turns * 10} 10" preserveAspectRatio="none" aria-hidden="true">
    {#each range(fair.turns) as turn (turn)}
      <path d="M{turn * 10} 0h10l-5 10Z" class={{ reached: turn <= fair.turn }} />
    {/each}
  </svg>
</div>

<style>
  div {
    display: grid;
    gap: 0.125rem;
    color: var(--ink);
    padding: 0.125rem 0.5rem 0.25rem;
    border-radius: 0.5rem;
    background: var(--card);
    text-align: center;
    white-space: nowrap;
  }
  svg {
    width: 9em;
    height: 0.6em;
    fill: var(--line);
  }
  .reached {
    fill: var(--accent);
  }
  @media (--compact) {
    div {
      padding-inline: 0.25rem;
      font-size: 0.75rem;
    }
    svg {
      width: 6.5em;
    }
  }
</style>
