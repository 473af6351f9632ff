<script lang="ts">
  import { coloursOf, type View } from '@tableside/rules/dragons-gold';
  import Art from '../../ui/Art.svelte';
  import Choice from '../../ui/Choice.svelte';
  import PlayerName from '../../ui/PlayerName.svelte';
  import { seatColour } from '../../ui/shapes.ts';
  import { ADVENTURER_ART } from './art.ts';
  import Stone from './Stone.svelte';
  import { making, type CaveTable } from './table.ts';
  import { text } from './text.ts';

  let { table, theft }: { table: CaveTable; theft: NonNullable<View['theft']> } = $props();
  const { turn, players } = $derived(table.view);
</script>

<section class="stack">
  <span class="thief" style:color={seatColour(turn ?? 0)}><Art outline={ADVENTURER_ART.thief} /></span>
  <h2>{theft.victim === null ? text.theft : text.robbing(table.players[theft.victim]?.name ?? '')}</h2>
  <div class="row wrap">
    {#if theft.seen}
      {#each coloursOf(theft.seen) as colour (colour)}
        <Choice aria-label={text.take(colour)} {...making(table, { type: 'take', colour })}>
          <Stone {colour} />{theft.seen[colour]}
        </Choice>
      {/each}
    {:else}
      {#each theft.victims as victim (victim)}
        {#snippet target()}<span class="row victim">
            <PlayerName {table} seat={victim} /><span class="tag">
              {text.stones(players[victim]?.stones ?? 0)}
            </span>
          </span>{/snippet}
        {#if turn === table.seat}<Choice {...making(table, { type: 'rob', victim })}>
            {@render target()}
          </Choice>{:else}{@render target()}{/if}
      {/each}
    {/if}
  </div>
</section>

<style>
  section {
    --stone: 2.1rem;
    flex: 1;
    align-items: center;
    justify-content: center;
    padding: 0.5rem;
    text-align: center;
    animation: rise 0.4s;
  }
  .thief {
    font-size: 7rem;
    filter: drop-shadow(0 0 1.5rem #000);
  }
  div {
    justify-content: center;
  }
  .victim {
    max-width: 14rem;
  }
</style>
