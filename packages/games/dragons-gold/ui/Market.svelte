<script lang="ts">
  import { Art, Choice, More, PlayerName, voiceOf } from '@tableside/kit';
  import stall from '@tableside/kit/art/scales';
  import Swap from '@tableside/kit/icons/arrow-right-left';
  import Check from '@tableside/kit/icons/check';
  import X from '@tableside/kit/icons/x';
  import { untrack } from 'svelte';
  import { holds, type View } from '../rules/index.ts';
  import { describe } from './describe.ts';
  import type { Holding } from './holding.svelte.ts';
  import { stonesName } from './names.ts';
  import { keyOf, rowsFor, VACANT_MS, type OfferRow } from './offer-rows.ts';
  import OfferForm from './OfferForm.svelte';
  import Stones from './Stones.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let {
    table,
    holding,
    market,
  }: { table: CaveTable; holding: Holding; market: NonNullable<View['market']> } = $props();
  const { seat } = $derived(table);
  let list: HTMLElement;
  let rows = $state.raw<OfferRow[]>([]);
  $effect.pre(() => {
    const { offers } = market;
    function arrange(): void {
      const before = untrack(() => rows);
      rows = rowsFor(offers, before, performance.now());
    }
    arrange();
    const timer = setTimeout(() => {
      arrange();
      showFirstOffer();
    }, VACANT_MS + 1);
    return () => clearTimeout(timer);
  });
  /** What became of the last offer to go, until another comes. */
  const outcome = $derived.by(() => {
    const last = table.told.findLast((cue) => 'offer' in cue);
    return last && last.type !== 'offer' ? last : undefined;
  });

  /** Scrolls past empty rows that fill the list. Nobody can be aiming at an offer that is out of sight. */
  function showFirstOffer(): void {
    const first = list.querySelector('.offer:not(.gone)')?.getBoundingClientRect();
    const { top, bottom } = list.getBoundingClientRect();
    if (first && first.top + first.height / 2 > bottom) list.scrollTop += first.top - top;
  }
</script>

<section aria-label={t('market')} class={{ watching: seat === null }}>
  {#if seat !== null}<OfferForm {table} {holding} />{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a box that scrolls must be reachable by keyboard) -->
  <ul bind:this={list} class="panel" aria-label={t('offers')} tabindex="0">
    {#each rows as { offer, goneAt } (keyOf(offer))}
      {const { id, from, to, give, want } = $derived(offer)}
      {const gone = $derived(goneAt !== undefined)}
      {const incoming = $derived(to === seat)}
      {const other = $derived(from === seat ? to : from)}
      {const [mine, theirs] = $derived(incoming ? [want, give] : [give, want])}
      <li class={['row offer', { gone }]} aria-hidden={gone}>
        <span class="row who">
          <PlayerName {table} seat={other} />{#if seat === null}<PlayerName {table} seat={to} />{/if}
        </span>
        <span
          class="row grow terms"
          role="img"
          aria-label={t('terms', { give: stonesName(mine), get: stonesName(theirs) })}
        >
          <span class="row side"><b class="error">−</b><Stones stones={mine} counted /></span>
          <Swap />
          <span class="row side"><b class="gain">+</b><Stones stones={theirs} counted /></span>
        </span>
        {#if incoming && !holds(table.view.hoard ?? {}, want)}
          <span class="soft lacking">{t('lacking')}</span>
        {:else if incoming && !gone}
          <Choice
            class="button primary icon"
            aria-label={t('accept')}
            title={t('accept')}
            {table}
            move={{ type: 'accept', with: other, offer: id }}
          >
            <Check /><span class="word">{t('accept')}</span>
          </Choice>
        {/if}
        {#if seat !== null && !gone}
          {const label = $derived(incoming ? t('decline') : t('withdraw'))}
          <Choice
            class="button icon"
            aria-label={label}
            title={label}
            {table}
            move={{ type: 'withdraw', with: other, offer: id }}
          >
            <X /><span class="word">{label}</span>
          </Choice>
        {/if}
      </li>
    {:else}
      <li class="soft none">
        <span><Art outline={stall} /></span>{t(
          table.shared ? 'lookFirst' : seat === null ? 'secretOffers' : 'noOffers',
        )}
      </li>
    {/each}
    {#key outcome}
      {#if outcome}
        <li class="row outcome">
          {#if outcome.type === 'trade'}<Check />{:else}<X />{/if}{describe(outcome, voiceOf(table))}
        </li>
      {/if}
    {/key}
    <More as="li" />
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    gap: var(--gap);
    animation: rise 0.4s;
  }
  ul {
    --stone: clamp(1rem, 2.6cqw, 2.4rem);
    display: flex;
    flex-direction: column;
    overflow-y: auto;
    font-size: clamp(0.8125rem, 1.5cqw, 1.3rem);
  }
  li {
    flex: 1 0 auto;
    gap: 0.25rem;
    max-height: 7rem;
    padding: 0.0625rem calc(var(--gap) * 1.2);
  }
  /* Its height does not depend on how many there are. */
  .offer {
    flex: none;
    min-height: max(var(--target) + 0.1875rem, 22%);
  }
  .gone > :global(*) {
    visibility: hidden;
  }
  .gone {
    background: var(--sunk);
  }
  li + li {
    border-top: 0.0625rem solid var(--line);
  }
  .outcome {
    flex: none;
    padding-block: 0.25rem;
    background: var(--glow);
    font-weight: 750;
    line-height: 1.1;
    overflow-wrap: anywhere;
    animation: rise 0.3s;
  }
  .who {
    flex: 0 0 24%;
    min-width: 0;
  }
  .watching .who {
    flex-basis: 45%;
  }
  .lacking {
    width: 4.5em;
    font-size: max(0.75rem, 0.8em);
    line-height: 1;
    text-align: center;
  }
  .terms {
    justify-content: center;
    gap: 0.3em;
  }
  .side {
    gap: 0.15em;
  }
  .gain {
    color: var(--good);
  }
  .none {
    display: grid;
    place-content: center;
    justify-items: center;
    max-height: none;
    font-size: inherit;
    text-align: center;
  }
  .none span {
    font-size: 22cqmin;
    opacity: 0.4;
  }
  @media (--compact) {
    section {
      grid-template-columns: minmax(calc(7 * var(--target) + 1.25rem), 2fr) minmax(0, 3fr);
    }
  }
  @container (aspect-ratio < 1.75) {
    section {
      grid-template: max(3 * var(--target) + 1.5rem, 46%) minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
  .word {
    margin-left: -0.3em;
    padding-right: 0.4em;
    font-size: 0.9em;
  }
  @container (width < 62rem) {
    .word {
      display: none;
    }
  }
  section.watching {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
