<script lang="ts">
  import type { Points, Score } from '@tableside/rules/dragons-gold';
  import PlayerName from '../../ui/PlayerName.svelte';
  import Stones from './Stones.svelte';
  import type { CaveTable } from './table.ts';
  import { text } from './text.ts';

  let { table, scores }: { table: CaveTable; scores: Score[] } = $props();
  const ranked = $derived([...scores.entries()].sort(([, a], [, b]) => b.total - a.total));
  const sources = Object.keys(text.columns) as (keyof Points)[];
</script>

<h2>{text.scoring}</h2>
<ol class="stack">
  {#each ranked as [seat, { hoard, points, majorities, total }], index (seat)}
    <li style:animation-delay="{index * 0.12}s">
      <div class="row wrap">
        <span class="name"><PlayerName {table} {seat} /></span><Stones stones={hoard} counted />
      </div>
      <b class="display total"><span class="sr-only">{text.total}</span>{total}</b>
      <dl>
        {#each sources as source (source)}
          <div class={['row', { none: points[source] === 0 }]}>
            <dt>{text.columns[source]}</dt>
            <dd class="row">
              <b>{points[source]}</b>{#if source === 'majorities' && majorities.length > 0}<Stones
                  stones={Object.fromEntries(majorities.map((gem) => [gem, 1]))}
                />{/if}
            </dd>
          </div>
        {/each}
      </dl>
    </li>
  {/each}
</ol>

<style>
  h2 {
    padding: 0.3rem;
    font-size: 1.5rem;
    text-align: center;
  }
  ol {
    flex: 1;
    min-height: 0;
    justify-content: center;
    gap: 0.4rem;
  }
  li {
    display: grid;
    flex: 0 1 6rem;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: center;
    gap: 0.3rem;
    padding: 0.5rem 0.8rem;
    border-radius: var(--round);
    background: #0008;
    animation: rise 0.4s backwards;
  }
  .name {
    width: 10rem;
  }
  .total {
    grid-row: span 2;
    align-self: center;
    color: var(--gold);
    font-size: 2.2rem;
  }
  dl {
    --stone: 1.1rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    font-size: 0.85rem;
  }
  dl .row {
    gap: 0.3rem;
  }
  dl > div {
    padding: 0.1rem 0.55rem;
    border-radius: 1rem;
    background: #4d3418;
  }
  dl > .none {
    background: none;
    color: var(--soft);
  }
</style>
