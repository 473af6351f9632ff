<script lang="ts">
  import type { View } from '@tableside/rules/dragons-gold';
  import Choice from '../../ui/Choice.svelte';
  import Countdown from '../../ui/Countdown.svelte';
  import PlayerName from '../../ui/PlayerName.svelte';
  import OfferForm from './OfferForm.svelte';
  import Stones from './Stones.svelte';
  import { making, type CaveTable } from './table.ts';
  import { text } from './text.ts';

  let { table, market }: { table: CaveTable; market: NonNullable<View['market']> } = $props();
  const { seat } = $derived(table);
</script>

<section aria-label={text.market}>
  {#if seat !== null}<OfferForm {table} {seat} />{/if}
  <div class="stack">
    <div class="row">
      <h2 class="grow">{text.offers}</h2>
      {#if table.clock}<Countdown clock={table.clock} />{/if}
    </div>
    <ul class="stack">
      {#each market.offers as { id, from, to, give, want } (`${from} ${to} ${id}`)}
        {const incoming = $derived(to === seat)}
        {const other = $derived(from === seat ? to : from)}
        <li>
          <div class="row">
            <span class="row grow">
              <PlayerName {table} seat={other} />{#if seat === null}→ <PlayerName {table} seat={to} />{/if}
            </span>
            {#if incoming}<Choice
                class="button small primary"
                {...making(table, { type: 'accept', with: other, offer: id })}
              >
                {text.accept}
              </Choice>{/if}
            {#if seat !== null}<Choice
                class="button small"
                {...making(table, { type: 'withdraw', with: other, offer: id })}
              >
                {incoming ? text.decline : text.withdraw}
              </Choice>{/if}
          </div>
          <div class="row wrap soft">
            {seat === null ? '' : text.give}<Stones stones={incoming ? want : give} counted />{seat === null
              ? '⇄'
              : text.get}<Stones stones={incoming ? give : want} counted />
          </div>
        </li>
      {:else}
        <li class="soft">{seat === null ? text.secretOffers : text.noOffers}</li>
      {/each}
    </ul>
  </div>
</section>

<style>
  section {
    --countdown: 1.5rem;
    display: flex;
    flex: 1;
    gap: 1rem;
    padding: 0.6rem 0.8rem;
    border-radius: var(--round);
    background: #0007;
    animation: rise 0.4s;
  }
  section > :global(*) {
    flex: 1;
    min-width: 0;
  }
  section > :global(.form) {
    flex: 1.15;
  }
  ul {
    flex: 1 1 0;
    gap: 0.3rem;
    overflow-y: auto;
  }
  li {
    padding: 0.35rem 0.5rem;
    border: 0.0625rem solid var(--line);
    border-radius: 0.7rem;
    animation: rise 0.3s;
  }
  li .row {
    gap: 0.3rem;
  }
  @media (width < 800px) {
    section {
      flex-direction: column-reverse;
    }
    ul {
      flex: none;
    }
  }
</style>
