<!-- The four sets side by side, each number in its own column, so that it is plain who covers whom. -->
<script lang="ts">
  import { DEALT, NUMBERS } from '@tableside/rules/dots';
  import PlayerName from '../../ui/PlayerName.svelte';
  import type { DotsTable } from './table.ts';
  import { text } from './text.ts';

  let { table, sets, winner }: { table: DotsTable; sets: number[][]; winner?: number } = $props();
</script>

<ul>
  {#each sets as set, seat (seat)}
    <li class={{ won: seat === winner }}>
      <PlayerName {table} {seat} />
      <span class="sr-only">
        {text.dealt}
        {set.slice(0, DEALT).join(', ')}; {text.addedKey}
        {set.slice(DEALT).join(', ')}
      </span>
      <span class="numbers" aria-hidden="true">
        {#each NUMBERS as number (number)}
          {const index = $derived(set.indexOf(number))}
          <b
            class={{ dealt: index >= 0 && index < DEALT, added: index >= DEALT }}
            style:animation-delay="{number * 18}ms"
          >
            {index < 0 ? '' : number}
          </b>
        {/each}
      </span>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: 8.5rem 1fr;
    align-items: center;
    gap: 0.2rem 0.5rem;
    padding: 0.2rem 0.4rem;
    border-radius: 0.6rem;
    font-size: 0.9rem;
  }
  .won {
    background: var(--glow);
  }
  .numbers {
    display: grid;
    grid-template-columns: repeat(20, 1fr);
    gap: 0.15rem;
  }
  b {
    display: grid;
    place-items: center;
    width: 100%;
    max-width: 1.7rem;
    aspect-ratio: 1;
    border-radius: 50%;
    background: radial-gradient(var(--line) 15%, transparent 20%);
    font-size: 0.8rem;
  }
  .dealt {
    border-radius: 0.35rem;
    background: var(--ink);
    color: var(--paper);
  }
  .added {
    background: var(--accent);
    color: var(--on-accent);
  }
  .dealt,
  .added {
    animation: pop 0.35s var(--spring) backwards;
  }
  @media (width < 800px) {
    li {
      grid-template-columns: minmax(0, 1fr);
    }
    .numbers {
      grid-template-columns: repeat(10, 1fr);
    }
  }
</style>
