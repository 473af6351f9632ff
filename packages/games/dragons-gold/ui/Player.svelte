<!-- A player's plate: which adventurers are at home, and how much they hold. -->
<script lang="ts">
  import { Art, at, listed, Plate } from '@tableside/kit';
  import sack from '@tableside/kit/art/swap-bag';
  import Check from '@tableside/kit/icons/check';
  import Layers from '@tableside/kit/icons/layers';
  import type { Snippet } from 'svelte';
  import { ADVENTURERS } from '../rules/index.ts';
  import { ADVENTURER_ART, CARD_ART } from './art.ts';
  import { adventurerName } from './names.ts';
  import Stones from './Stones.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  /** A `slim` one leaves out all but the name and the counts. */
  let {
    table,
    seat,
    active,
    slim = false,
    children,
  }: { table: CaveTable; seat: number; active?: boolean; slim?: boolean; children?: Snippet } = $props();
  const { players, market, secrets, scores, options, kill, negotiation, theft } = $derived(table.view);
  const { adventurers, stones, cards } = $derived(at(players, seat));
  const holds = $derived(t('holds', { stones, cards }));
  const warded = $derived((negotiation ?? theft) && kill?.wards.includes(seat));
</script>

<Plate {table} {seat} {active} score={table.scene ? undefined : scores?.[seat]?.total}>
  <div class="row standing">
    {#if market?.passed.includes(seat)}
      <span class="row tag" role="img" aria-label={t('doneTag')} title={t('doneTag')}><Check /></span>
    {:else if !slim}
      <span class="row party">
        {#each ADVENTURERS as kind (kind)}
          {const label = $derived(
            t('readiness', { adventurer: adventurerName(kind), readiness: adventurers[kind] }),
          )}
          <span class={['piece', adventurers[kind]]} role="img" aria-label={label} title={label}>
            <Art outline={ADVENTURER_ART[kind]} />
          </span>
        {/each}
      </span>
    {/if}
    <span class="row holds" role="img" aria-label={holds} title={holds} translate="no">
      <Art outline={sack} />{#key stones}<b>{stones}</b>{/key}
      {#if options.cards}<Layers /><b>{cards}</b>{/if}
    </span>
    {@render children?.()}
    {#if warded}
      <span class="ward piece" role="img" aria-label={t('warded')} title={t('warded')}>
        <Art outline={CARD_ART.ward} />
      </span>
    {/if}
  </div>
  {#if secrets && !scores && !slim}
    <span class="secrets">
      <Stones stones={secrets.hoards[seat] ?? {}} counted />
      <span class="hand">{listed(at(secrets.hands, seat).map((card) => t(`card.${card}`)))}</span>
    </span>
  {/if}
</Plate>

<style>
  .standing {
    justify-content: space-between;
    gap: 0.1rem;
  }
  .party {
    flex: 0 1 6.2em;
    gap: 0.0625rem;
    min-width: 0;
  }
  .party > span {
    flex: 1 1 0;
    min-width: 0;
    border: 0.0625rem solid var(--night);
    border-radius: 0.25em;
    background: var(--seat);
    color: var(--night);
  }
  .party :global(svg) {
    width: 100%;
    height: auto;
  }
  .party .resting {
    border-color: transparent;
    background: #5b5149;
    color: #d8cfc4;
  }
  .resting :global(svg) {
    rotate: 90deg;
  }
  .party .away {
    border: 0.0625rem dashed var(--soft);
    background: none;
    color: transparent;
  }
  .holds {
    flex: none;
    gap: 0.0625rem;
    color: var(--soft);
    font-size: max(0.75rem, 0.85em);
  }
  .holds :global(.lucide) {
    width: 1em;
    margin-left: 0.1em;
  }
  b {
    color: var(--ink);
    animation: pop 0.5s var(--spring);
  }
  .ward {
    padding: 0.1em;
    border-radius: 50%;
    background: #5a2f96;
    color: #fff;
    animation: pop 0.4s;
  }
  .secrets {
    --stone: 0.85rem;
    display: grid;
    font-size: 0.75rem;
    padding-bottom: 0.125rem;
    line-height: 1.1;
  }
  @media (--compact) {
    .hand {
      display: none;
    }
  }
</style>
