<script lang="ts">
  import Gem from '@lucide/svelte/icons/gem';
  import Layers from '@lucide/svelte/icons/layers';
  import { ADVENTURERS } from '@tableside/rules/dragons-gold';
  import Art from '../../ui/Art.svelte';
  import PlayerName from '../../ui/PlayerName.svelte';
  import { seatColour } from '../../ui/shapes.ts';
  import { ADVENTURER_ART } from './art.ts';
  import Stones from './Stones.svelte';
  import type { CaveTable } from './table.ts';
  import { cards as cardText, text } from './text.ts';

  let { table }: { table: CaveTable } = $props();
  const { players, turn, market, secrets, scores } = $derived(table.view);
</script>

<ol aria-label={text.players} style:--columns={players.length}>
  {#each players as { adventurers, stones, cards }, seat (seat)}
    <li class={{ turn: turn === seat }} aria-current={turn === seat}>
      <PlayerName {table} {seat} />
      <span class="row party" style:color={seatColour(seat)}>
        {#each ADVENTURERS as kind (kind)}
          {const label = $derived(`${kind}: ${adventurers[kind]}`)}
          <span class={adventurers[kind]} role="img" aria-label={label} title={label}>
            <Art outline={ADVENTURER_ART[kind]} />
          </span>
        {/each}
      </span>
      <span class="row soft">
        <span
          class="row holds"
          role="img"
          aria-label={text.holds(stones, cards)}
          title={text.holds(stones, cards)}
        >
          <Gem />{#key stones}<b>{stones}</b>{/key}{#if table.view.options.cards}<Layers /><b>{cards}</b>{/if}
        </span>
        {#if market?.passed.includes(seat)}<span class="tag">{text.doneTag}</span>{/if}
      </span>
      {#if secrets && !scores}
        <span class="secrets">
          <Stones stones={secrets.hoards[seat] ?? {}} counted />
          {secrets.hands[seat]?.map((card) => cardText[card].name).join(', ')}
        </span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.35rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.1rem;
    padding: 0.25rem 0.4rem;
    border: 0.125rem solid transparent;
    border-radius: 0.7rem;
    background: #0007;
    font-size: 0.82rem;
  }
  .turn {
    border-color: var(--gold);
  }
  .party {
    gap: 0.15rem;
    font-size: 1.2rem;
  }
  .party > span {
    position: relative;
    padding: 0.05rem;
    border: 0.0625rem solid transparent;
    border-radius: 0.3rem;
  }
  .party .away {
    border: 0.0625rem dashed var(--soft);
  }
  .away :global(svg) {
    opacity: 0.15;
  }
  .resting :global(svg) {
    rotate: 90deg;
    color: #8c847b;
  }
  .resting::after {
    content: 'z';
    position: absolute;
    top: -0.3rem;
    right: -0.1rem;
    color: #fff;
    font-size: 0.7rem;
    font-weight: 900;
  }
  .soft,
  .holds {
    gap: 0.2rem;
    font-size: 0.75rem;
  }
  b {
    margin-right: 0.2rem;
    color: var(--ink);
    animation: pop 0.5s var(--spring);
  }
  .secrets {
    --stone: 0.9rem;
    font-size: 0.68rem;
  }
  @media (width < 800px) {
    ol {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
