<!-- What stands beside the prompt. -->
<script lang="ts">
  import { Choice, voiceOf } from '@tableside/kit';
  import { fairSplit, type Card } from '../rules/index.ts';
  import AgreeButton from './AgreeButton.svelte';
  import { wasted } from './cards.ts';
  import type { Holding } from './holding.svelte.ts';
  import Piles from './Piles.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  const WITHOUT_TARGET: Card[] = ['whetstone', 'second-wind', 'hourglass', 'ward'];

  let { table, holding }: { table: CaveTable; holding: Holding } = $props();
  const { view, seat } = $derived(table);
  const { negotiation, kill, market, theft, deck, bag, lost } = $derived(view);
  const { card, stone, partner, draft } = $derived(holding);
  const release = (): void => holding.release();
</script>

{#if seat !== null && card}
  {#if WITHOUT_TARGET.includes(card.card)}
    <Choice
      class="button primary"
      {table}
      move={{ type: 'card', card: card.card }}
      why={wasted(table, seat, card.card)}
      onchoose={release}
    >
      {t('card.play')}
    </Choice>
  {/if}
  <Choice onchoose={release}>{t('putBack')}</Choice>
{:else if stone}
  <Choice onchoose={release}>{t('putBack')}</Choice>
{:else if seat !== null && kill && negotiation?.seats.includes(seat)}
  <Choice {table} move={{ type: 'propose', shares: fairSplit(negotiation, kill) }}>
    <span class="fair">{t('fair')}</span>
  </Choice>
  {#if !table.shared}<AgreeButton {table} {seat} {negotiation} />{/if}
{:else if seat !== null && market}
  <Choice
    class="button primary"
    aria-label={partner === undefined ? undefined : t('offerTo', { name: voiceOf(table).name(partner) })}
    {table}
    move={{ type: 'offer', to: partner ?? seat, ...draft }}
    why={partner === undefined ? t('partnerFirst') : undefined}
    onchoose={() => holding.clearDraft()}
  >
    {t('offer')}
  </Choice>
  {#if !market.passed.includes(seat)}<Choice {table} move={{ type: 'pass' }}>{t('done')}</Choice>{/if}
{:else if theft && !theft.seen && table.prompt.mine}
  <Choice {table} move={{ type: 'pass' }}>{t('spare')}</Choice>
{:else}
  <Piles {table} />
  <ul class="soft">
    <li class="dragons">{t('deck', { count: deck.dragons })}</li>
    <li>{t('bag', { count: bag })}</li>
    {#if deck.marketIn !== null}<li>{t('marketIn', { count: deck.marketIn })}</li>{/if}
    {#if lost > 0}<li class="lost">{t('lost', { count: lost })}</li>{/if}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: auto auto;
    column-gap: 1rem;
    padding-right: 0.4rem;
    font-size: max(0.75rem, 0.8em);
    line-height: 1.2;
    white-space: nowrap;
  }
  @media (--tall) {
    ul {
      display: block;
      text-align: right;
    }
    .dragons,
    .lost {
      display: none;
    }
  }
  /* The prompt beside it needs the width. */
  @media (width < 24rem) {
    .fair {
      max-width: 4.25em;
      min-width: min-content;
      line-height: 1;
      white-space: normal;
    }
  }
</style>
