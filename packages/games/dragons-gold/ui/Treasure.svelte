<!-- The stones under a dragon. With Light fingers in hand, each colour can be taken. -->
<script lang="ts">
  import { Choice, range } from '@tableside/kit';
  import { coloursOf, listOf, type DragonView } from '../rules/index.ts';
  import type { Holding } from './holding.svelte.ts';
  import { colourName, letterOf, stonesName } from './names.ts';
  import Stone from './Stone.svelte';
  import { hiddenAt, type CaveTable } from './table.ts';
  import { t } from './text.ts';

  interface Props {
    table: CaveTable;
    holding: Holding;
    dragon: DragonView;
    lair: number;
    pilfering: boolean;
  }
  let { table, holding, dragon, lair, pilfering }: Props = $props();
  const { visible, scried } = $derived(dragon);
  const hidden = $derived(hiddenAt(table.view, lair));
</script>

{#if pilfering}
  <div class="pilfering">
    {#each coloursOf(visible) as colour (colour)}
      <Choice
        class="pick"
        aria-label={t('card.lift', { colour: colourName(colour), lair: letterOf(lair) })}
        {table}
        move={{ type: 'card', card: 'light-fingers', dragon: lair, colour }}
        onchoose={() => holding.release()}
      >
        <Stone {colour} />
      </Choice>
    {/each}
  </div>
{:else}
  <div
    role="img"
    aria-label={t(scried ? 'treasureScried' : 'treasure', {
      visible: stonesName(visible),
      hidden,
      seen: stonesName(scried ?? {}),
    })}
  >
    {#each listOf(visible) as colour, index (index)}<Stone {colour} />{/each}
    {#if scried}
      {#each listOf(scried) as colour, index (index)}<span title={t('scried')}>
          <Stone {colour} />
        </span>{/each}
    {:else}
      {#each range(hidden) as index (index)}<Stone />{/each}
    {/if}
  </div>
{/if}

<style>
  div {
    --stone: min(17.5cqw, 14cqh);
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    min-height: calc(var(--stone) * 2);
  }
  /* In a tall lair the heap is higher and its stones are larger. */
  @container (aspect-ratio < 0.6) {
    div {
      --stone: min(23cqw, 11cqh);
      min-height: calc(var(--stone) * 3);
    }
  }
  span {
    border-radius: 50%;
    background: #a666ff77;
    outline: 0.0625rem dashed #e3c9ff;
    outline-offset: -0.0625rem;
  }
  .pilfering {
    --stone: max(var(--target) - 0.5rem, min(18cqw, 13cqh));
  }
  div :global(.pick) {
    padding: 0.125rem;
    border: 0.125rem dashed var(--gold);
    border-radius: 50%;
  }
  div :global(.pick[aria-disabled='true']) {
    border-color: transparent;
    opacity: 0.4;
  }
</style>
