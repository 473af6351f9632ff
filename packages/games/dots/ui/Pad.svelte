<script lang="ts">
  import { Choice, voiceOf, type Plan } from '@tableside/kit';
  import { NUMBERS, type Move } from '../rules/index.ts';
  import KeyFace from './KeyFace.svelte';
  import { keyOf, labelOf } from './keys.ts';
  import type { DotsTable } from './table.ts';
  import { t } from './text.ts';
  import Known from './warm/Known.svelte';
  import Sign from './warm/Sign.svelte';

  let { table, plan, typed }: { table: DotsTable; plan: Plan<Move>; typed: number | undefined } = $props();
  const { view, seat, acting } = $derived(table);
  /** The viewer's own number, on its way to the server and then across the board. */
  const sent = $derived(
    acting?.type === 'add' && acting.seat === seat ? acting.number : table.pending[0]?.number,
  );
  /** The key that has the mouse over it, or the focus. */
  let pointed = $state<number>();
</script>

<section class={['panel', { warm: view.warm }]} aria-label={view.numbers ? t('pad') : t('padWatching')}>
  {#if view.warm && seat !== null}<Known {view} {seat} eyed={typed ?? pointed ?? plan.move?.number} />{/if}
  <div class="pad" data-pad>
    {#each NUMBERS as number (number)}
      {const key = $derived(keyOf(view, seat, number))}
      {const move = $derived({ type: 'add', number } as const)}
      <Choice
        class=""
        data-key={number}
        {table}
        {move}
        {plan}
        aria-pressed={plan.move && plan.is(move)}
        aria-label={labelOf(key, voiceOf(table))}
        onpointermove={({ pointerType }) => pointerType === 'mouse' && (pointed = number)}
        onpointerleave={() => (pointed = undefined)}
        onfocus={() => (pointed = number)}
        onblur={() => (pointed = undefined)}
      >
        <KeyFace
          {...key}
          planned={plan.is(move)}
          live={!table.why(move)}
          lit={typed === number || sent === number}
        />
      </Choice>
    {/each}
  </div>
  <p class="row soft">
    {#if !view.numbers}
      {t('secret')}
    {:else if view.warm}
      <i class="dealt piece"></i>{t('legend.dealt')}<Sign mark="warm" />{t('legend.warm')}<Sign
        mark="certain"
        number={view.numbers[0]}
      />{t('legend.gives')}
    {:else}
      <i class="dealt piece"></i>{t('legend.dealt')}<i class="added piece"></i>{t('legend.added')}
      {#if view.guesses}<i class="miss piece"></i>{t('legend.miss')}{/if}
    {/if}
  </p>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    grid-area: pad;
    gap: 0.25rem;
    min-height: 0;
    padding: 0.5rem;
  }
  .pad {
    display: grid;
    flex: 1;
    grid-template: repeat(4, minmax(0, 1fr)) / repeat(5, minmax(0, 1fr));
    container-type: size;
  }
  .pad > :global(button) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: clamp(0.125rem, 1.2cqmin, 0.4rem);
  }
  p {
    justify-content: center;
    gap: 0.3rem;
    line-height: 1;
  }
  i {
    width: 0.85rem;
    height: 0.85rem;
    margin-left: 0.5rem;
    border-radius: 0.2rem;
  }
  .dealt {
    border: 0.0625rem solid var(--night);
    background: var(--gold);
  }
  .added {
    border-radius: 50%;
    background: var(--accent);
  }
  .miss {
    border: 0.0625rem dashed var(--soft);
    background: var(--sunk);
  }
  p > :global(.sign) {
    margin-left: 0.5rem;
  }
  p > :global(.certain) {
    --sign: 1.3em;
  }
  @container (aspect-ratio >= 4 / 3) and (aspect-ratio < 5 / 2) {
    .pad {
      grid-template: repeat(5, minmax(0, 1fr)) / repeat(4, minmax(0, 1fr));
    }
  }
  @container (aspect-ratio < 4 / 3) {
    .warm .pad {
      grid-template: repeat(3, minmax(0, 1fr)) / repeat(7, minmax(0, 1fr));
    }
    @media (--wide) {
      .pad,
      .warm .pad {
        grid-template: repeat(2, minmax(0, 1fr)) / repeat(10, minmax(0, 1fr));
      }
    }
  }
  @media (--compact) {
    section {
      gap: 0.125rem;
      padding: 0.125rem 0.2rem;
    }
    p {
      font-size: 0.75rem;
    }
  }
</style>
