<script lang="ts">
  import { DropZone, voiceOf } from '@tableside/kit';
  import Swap from '@tableside/kit/icons/arrow-right-left';
  import type { Aim } from './aims.ts';
  import type { Holding } from './holding.svelte.ts';
  import Player from './Player.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  /** Where room is short, those who are `atTrays` are shown there alone. */
  let { table, holding, atTrays }: { table: CaveTable; holding: Holding; atTrays: number[] } = $props();
  const { players, market } = $derived(table.view);

  function tradeWith(seat: number): Aim | undefined {
    if (!market || table.scene || table.seat === null || seat === table.seat || seat === holding.partner)
      return undefined;
    return {
      label: t('tradeWith', { name: voiceOf(table).name(seat) }),
      onchoose: () => (holding.partner = seat),
    };
  }
</script>

<ol
  class={{ nobody: atTrays.length === players.length, decided: holding.partner !== undefined }}
  aria-label={t('players')}
  style:--least={players.length - atTrays.length === 4 ? '40%' : '30%'}
>
  {#each players.keys() as seat (seat)}
    <li class={{ atTray: atTrays.includes(seat) }}>
      <DropZone {table} offer={tradeWith(seat)}>
        <Player {table} {seat} active={table.view.turn === seat} />
        {#if market && seat === holding.partner}
          <span class="partner piece" role="img" aria-label={t('partner')} title={t('partner')}>
            <Swap strokeWidth={3} />
          </span>
        {/if}
      </DropZone>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex: none;
    gap: calc(var(--gap) * 0.7);
  }
  li {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    min-height: var(--target);
  }
  li > :global(*) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border-radius: 0.7rem;
  }
  /* Nothing like the gold of a turn. */
  .partner {
    position: absolute;
    inset: -0.0625rem;
    display: grid;
    place-items: start end;
    border: 0.1875rem solid #2fd0c0;
    border-radius: inherit;
    pointer-events: none;
  }
  .partner > :global(svg) {
    margin: -0.3rem -0.2rem;
    padding: 0.15em;
    border-radius: 50%;
    background: #2fd0c0;
    color: var(--night);
  }
  .decided :global(.put:not(:hover)) {
    opacity: 0;
  }
  .decided :global(.put:focus-visible) {
    opacity: 1;
  }
  @media (--compact) {
    ol {
      gap: var(--gap);
    }
    .nobody,
    .atTray {
      display: none;
    }
  }
  @media (--tall) {
    ol {
      flex-wrap: wrap;
    }
    li {
      flex-basis: var(--least);
    }
  }
</style>
