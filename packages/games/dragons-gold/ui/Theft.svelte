<script lang="ts">
  import { Art, at, Choice, PlayerName, seatColour, voiceOf } from '@tableside/kit';
  import sack from '@tableside/kit/art/swap-bag';
  import Eye from '@tableside/kit/icons/eye';
  import { coloursOf, type View } from '../rules/index.ts';
  import { ADVENTURER_ART } from './art.ts';
  import { colourName } from './names.ts';
  import Stone from './Stone.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table, theft }: { table: CaveTable; theft: NonNullable<View['theft']> } = $props();
  const { turn, players } = $derived(table.view);
  const { open, seen, victim, victims } = $derived(theft);
  const kind = $derived(open ? 'open' : 'blind');
  const { name } = $derived(voiceOf(table));
</script>

<section class={['piece', kind]} data-theft={kind}>
  <header class="row">
    <span class="row thief" style:color={seatColour(turn ?? 0)}>
      <Art outline={ADVENTURER_ART.thief} />{#if open}<Art outline={ADVENTURER_ART.magician} />{/if}
    </span>
    <div>
      <h2>{victim === null ? t(`theft.${kind}`) : t('robbing', { name: name(victim) })}</h2>
      <p>{t(`theft.${kind}.says`)}</p>
    </div>
  </header>
  <div class="loot" style:--sacks={victims.length}>
    {#if seen}
      {#each coloursOf(seen) as colour (colour)}
        <Choice
          class="target stone"
          aria-label={t('take', { colour: colourName(colour) })}
          {table}
          move={{ type: 'take', colour }}
        >
          <Stone {colour} /><b translate="no">{seen[colour]}</b>
        </Choice>
      {/each}
    {:else}
      {#each victims as seat (seat)}
        {const count = $derived(at(players, seat).stones)}
        <Choice
          class="target victim"
          aria-label={t('rob', { name: name(seat), count })}
          {table}
          move={{ type: 'rob', victim: seat }}
        >
          <span class="sack" style:color={seatColour(seat)}>
            <Art outline={sack} /><b translate="no">
              {#if open}<Eye />{/if}{count}
            </b>
          </span>
          <PlayerName {table} {seat} />
        </Choice>
      {/each}
    {/if}
  </div>
</section>

<style>
  section {
    --soft: #cdbba8;
    --sunk: #0008;
    --stone: clamp(2rem, min(11cqw, 20cqh), 6rem);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--gap);
    padding: var(--gap);
    border-radius: var(--round);
    background: radial-gradient(at 50% 70%, #25233a, #08070d);
    color: #fff;
    animation: rise 0.4s;
  }
  .open {
    background: radial-gradient(at 50% 70%, #7a45c4, #1d1030);
  }
  header {
    justify-content: center;
    font-size: clamp(0.75rem, min(3.4cqw, 5cqh), 1.4rem);
  }
  .thief {
    gap: 0;
    font-size: clamp(2rem, min(11cqw, 24cqh), 8rem);
  }
  h2 {
    font-size: 1.35em;
    overflow-wrap: anywhere;
  }
  .loot {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: var(--gap);
  }
  .loot :global(.target) {
    display: grid;
    justify-items: center;
    min-width: var(--target);
    padding: 0.2rem 0.3rem;
    border: 0.125rem solid transparent;
    border-radius: var(--round);
    background: #0006;
  }
  .loot :global(.target[aria-disabled='false']) {
    border: 0.125rem dashed var(--gold);
  }
  .loot :global(.target[aria-disabled='false']:hover) {
    background: #ffc94d33;
  }
  .loot :global(.victim) {
    grid-template-columns: minmax(0, 1fr);
    width: max(6.25rem, min(90% / var(--sacks), 40%));
    font-size: clamp(0.8125rem, 1.6cqw, 1.3rem);
  }
  .sack {
    display: grid;
    place-items: center;
    font-size: clamp(3rem, min(68cqw / var(--sacks), 46cqh), 16rem);
  }
  .sack > :global(*) {
    grid-area: 1 / 1;
  }
  .sack b {
    display: grid;
    justify-items: center;
    margin-top: 1.1em;
    color: var(--night);
    font-size: max(0.75rem, 0.22em);
    line-height: 0.9;
  }
</style>
