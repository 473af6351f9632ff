<script lang="ts">
  import { at, Choice } from '@tableside/kit';
  import ArrowDown from '@tableside/kit/icons/arrow-down';
  import ArrowUp from '@tableside/kit/icons/arrow-up';
  import Chip from './Chip.svelte';
  import { about } from './describe.ts';
  import type { SeaTable } from './table.ts';
  import { t } from './text.ts';

  let { table, seat }: { table: SeaTable; seat: number } = $props();
  const { step, path, divers } = $derived(table.view);
  const { depth, heading, carried } = $derived(at(divers, seat));
  const here = $derived(path[depth - 1] ?? []);
  /** Nobody can tell two items of the same levels apart, so each kind is offered once. */
  const kinds = $derived(
    [...carried.entries()].filter(
      ([index, item]) => carried.findIndex((other) => String(other) === String(item)) === index,
    ),
  );
</script>

{#if step === 'roll' && heading === 'up'}
  <Choice class="button primary" {table} move={{ type: 'roll', turnBack: false }}>
    <ArrowUp />{t('swimUp')}
  </Choice>
{:else if step === 'roll' && depth === 0}
  <Choice class="button primary" {table} move={{ type: 'roll', turnBack: false }}>
    <ArrowDown />{t('dive')}
  </Choice>
{:else if step === 'roll'}
  <Choice class="button primary" {table} move={{ type: 'roll', turnBack: false }}>
    <ArrowDown />{t('deeper')}
  </Choice>
  <Choice {table} move={{ type: 'roll', turnBack: true }}><ArrowUp />{t('turnBack')}</Choice>
{:else if here.length > 0}
  <Choice class="button primary" aria-label={t('take')} {table} move={{ type: 'take' }}>
    <Chip item={here} />{t('take')}
  </Choice>
  <Choice {table} move={{ type: 'pass' }}>{t('leave')}</Choice>
{:else}
  {#each kinds as [index, item] (index)}
    <Choice
      class="button icon"
      aria-label={t('drop', about(item))}
      {table}
      move={{ type: 'drop', item: index }}
    >
      <span class="drop"><Chip {item} />{t('putDown')}</span>
    </Choice>
  {/each}
  <Choice class="button primary" {table} move={{ type: 'pass' }}>{t('keep')}</Choice>
{/if}

<style>
  .drop {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    padding: 0 0.5rem;
  }
  @media (width < 72rem), (--compact) {
    .drop {
      --chip: calc(var(--target) - 1rem);
      flex-direction: column;
      gap: 0;
      padding: 0 0.2rem;
      font-size: 0.75rem;
      font-weight: 700;
      line-height: 1;
    }
  }
</style>
