<!-- The two pans of an offer. Each press on a stone adds one of it. -->
<script lang="ts">
  import { Choice, SeatMark } from '@tableside/kit';
  import Eraser from '@tableside/kit/icons/eraser';
  import { COLOURS, countOf, holds, plus, stonesOf } from '../rules/index.ts';
  import type { Holding } from './holding.svelte.ts';
  import { colourName } from './names.ts';
  import Stone from './Stone.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table, holding }: { table: CaveTable; holding: Holding } = $props();
  const { draft, partner } = $derived(holding);
</script>

<div class="form">
  {#each ['give', 'want'] as const as side (side)}
    <div class="pan piece" style:order={side === 'give' ? -1 : 1}>
      <b>
        {side === 'give' ? t('give') : t('get')}
        {#if side === 'want' && partner !== undefined}<SeatMark seat={partner} />{/if}
      </b>
      <div class="palette">
        {#each COLOURS as colour (colour)}
          {const more = $derived(plus(draft[side], stonesOf(colour)))}
          {const count = $derived(countOf(draft[side], colour))}
          <Choice
            class={['colour', { chosen: count > 0 }]}
            data-repeats
            aria-label={t(`add.${side}`, { colour: colourName(colour) })}
            why={side === 'give' && !holds(table.view.hoard ?? {}, more) ? t('noMore') : undefined}
            onchoose={() => (holding.draft = { ...draft, [side]: more })}
          >
            <Stone {colour} />{#if count > 0}<span translate="no">{count}</span>{/if}
          </Choice>
        {/each}
      </div>
    </div>
  {/each}
  <Choice
    class="button icon"
    aria-label={t('clear')}
    title={t('clear')}
    onchoose={() => holding.clearDraft()}
  >
    <Eraser />
  </Choice>
</div>

<style>
  .form {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 0.25rem;
  }
  .pan {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    border: 0.125rem solid #a06a30;
    border-radius: var(--round);
    background: radial-gradient(#5a3212, #2a150a 85%);
    color: #fbefd9;
  }
  b {
    --mark: 1.15em;
    font-size: clamp(0.8125rem, 5.5cqh, 1.5rem);
    line-height: 1.3;
    text-align: center;
  }
  @media (--compact) {
    b {
      font-size: 0.8125rem;
    }
  }
  .palette {
    --stone: min(26cqw, 26cqh);
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    container-type: size;
  }
  .palette :global(.colour) {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: 0.6rem;
  }
  .palette :global(.colour[aria-disabled='true']:not(.chosen)) {
    opacity: 0.22;
  }
  .palette :global(.chosen) {
    background: #ffc94d44;
    box-shadow: inset 0 0 0 0.125rem var(--gold);
  }
  span {
    position: absolute;
    right: 0;
    bottom: 0;
    min-width: 1.35em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--night);
    font-size: clamp(0.75rem, 9cqmin, 1.3rem);
    font-weight: 900;
  }
</style>
