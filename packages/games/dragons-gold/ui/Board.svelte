<script lang="ts">
  import { Layout } from '@tableside/kit';
  import { untrack } from 'svelte';
  import Choices from './Choices.svelte';
  import FinalBoard from './FinalBoard.svelte';
  import Hand from './Hand.svelte';
  import Hoard from './Hoard.svelte';
  import { Holding } from './holding.svelte.ts';
  import Lairs from './Lairs.svelte';
  import Market from './Market.svelte';
  import Negotiating from './Negotiating.svelte';
  import Party from './Party.svelte';
  import Phrases from './Phrases.svelte';
  import Players from './Players.svelte';
  import Sharers from './Sharers.svelte';
  import Spoils from './Spoils.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';
  import Theft from './Theft.svelte';

  let { table }: { table: CaveTable } = $props();
  const holding = new Holding(untrack(() => table));
  const { view, seat, scene } = $derived(table);
  const { negotiation, market, theft, scores, hoard, hand, options } = $derived(view);

  const says = $derived.by(() => {
    const { card, stone, grip, adventurer, partner } = holding;
    if (scene) return undefined;
    if (card) return t('card.held', { card: t(`card.${card.card}`), does: t(`card.${card.card}.does`) });
    if (stone) return t('prompt.put', { more: grip.length < holding.alike(stone.token).length });
    if (!table.prompt.mine) return undefined;
    if (adventurer) return t('prompt.send', { adventurer });
    return market && partner !== undefined ? t('prompt.offer') : undefined;
  });
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && holding.release()} />

<Layout {table} {says}>
  {#snippet choices()}<Choices {table} {holding} />{/snippet}
  <div class="cave">
    <Players {table} {holding} atTrays={scene ? [] : (negotiation?.seats ?? [])} />
    <!-- What is picked up comes before where it goes, for the Tab key. -->
    {#if seat !== null && hoard && hand && !scores}
      <div class={['own', { plain: !options.cards }]}>
        {#if negotiation?.seats.includes(seat) && !table.silent}<Phrases {table} />{:else}<Party
            {table}
            {holding}
            {seat}
          />{/if}
        <Hoard {hoard} players={view.players.length} />
        {#if options.cards}<Hand {table} {holding} {seat} {hand} />{/if}
      </div>
    {:else if table.shared && !scene}
      <Sharers {table} seats={table.shared.seats} />
    {/if}
    <div class="middle">
      {#if scene}
        {#key scene}<Spoils {table} {scene} />{/key}
      {:else if scores}
        <FinalBoard {table} />
      {:else if negotiation}
        <Negotiating {table} {holding} {negotiation} />
      {:else if theft}
        <Theft {table} {theft} />
      {:else if market}
        <Market {table} {holding} {market} />
      {:else}
        <Lairs {table} {holding} />
      {/if}
    </div>
  </div>
</Layout>

<style>
  .cave {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
  }
  .middle {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    container-type: size;
  }
  .own {
    display: grid;
    flex: none;
    order: 1;
    grid-template:
      clamp(2 * var(--target) + 0.25rem, 19cqh, 9.5rem) / minmax(17.5rem, 4.6fr) minmax(0, 4.2fr)
      minmax(0, 5.8fr);
    gap: var(--gap);
  }
  .plain {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  @media (--short) {
    .own {
      grid-template: max(2.5rem, 16cqh) / minmax(17rem, 9fr) minmax(0, 7fr) minmax(6.5rem, 4fr);
    }
    .plain {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  @media (--tall) {
    .own {
      grid-template: max(var(--target), 7.5cqh) max(var(--target), 2.5rem, 7.5cqh) / minmax(0, 1fr) max(
          6.75rem,
          33%
        );
    }
    .plain {
      grid-template-columns: minmax(0, 1fr);
    }
    .own > :global(:first-child) {
      grid-column: 1 / -1;
    }
  }
</style>
