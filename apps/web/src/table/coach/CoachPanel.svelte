<script lang="ts">
  import { seatColour, SeatMark, type Table } from '@tableside/kit';
  import { keepsApart } from '@tableside/kit/shell';
  import { t } from '../../words/coach.ts';
  import type { Coaching } from './coaching.svelte.ts';

  let { coaching, table, tv }: { coaching: Coaching; table: Pick<Table, 'players'>; tv: boolean } = $props();
  const { reading } = $derived(coaching);
</script>

<section class="panel" aria-label={t('coach')}>
  <div class="row head">
    <p class="grow">{reading?.title ?? (tv ? t('offOnTv') : t('offer'))}</p>
    <label class="row">{t('coach')}<input type="checkbox" bind:checked={coaching.on} /></label>
  </div>
  <ul>
    {#each reading?.rows ?? [] as { seat, part, mark, figure, says } (seat)}
      {const name = $derived(table.players[seat]?.name ?? '')}
      <li title={says} style:--seat={seatColour(seat)}>
        <span class="sr-only">{says}</span>
        <span class="row" aria-hidden="true">
          <SeatMark {seat} /><span
            class="clip"
            dir="auto"
            translate="no"
            {@attach keepsApart(name, table.players)}
          >
            {name}
          </span>
        </span>
        <span class="bar piece">
          <i style:width="{part * 100}%"></i>
          {#if mark !== undefined}<u style:left="{mark * 100}%"></u>{/if}
        </span>
        <b aria-hidden="true">{figure}</b>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    flex: none;
    font-size: var(--feed, 0.875rem);
  }
  p,
  label {
    font-weight: 800;
    line-height: 1.1;
  }
  label {
    gap: 0.3rem;
    min-height: var(--target);
    margin-block: -0.5rem;
    color: var(--soft);
    cursor: pointer;
  }
  ul {
    --mark: 1.15em;
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(2rem, 1fr) auto;
    align-items: center;
    gap: 0.125rem 0.4rem;
    margin-top: 0.25rem;
  }
  li {
    display: contents;
  }
  li .row {
    gap: 0.25rem;
  }
  b {
    min-width: 2.6em;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .bar {
    position: relative;
    height: 0.7em;
    border-radius: 1em;
    background: var(--sunk);
    box-shadow: inset 0 0 0 0.0625rem var(--line);
  }
  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--seat);
    transition: width 0.5s;
  }
  u {
    position: absolute;
    inset-block: -0.2em;
    width: 0.125rem;
    background: var(--ink);
  }
</style>
