<script lang="ts">
  import { Choice, namesOf, SeatMark, voiceOf, type Plan } from '@tableside/kit';
  import { NUMBERS, type Move } from '../rules/index.ts';
  import { keyOf } from './keys.ts';
  import type { DotsTable } from './table.ts';
  import { t } from './text.ts';

  let { table, plan, typed }: { table: DotsTable; plan: Plan<Move>; typed: number | undefined } = $props();
  const { view } = $derived(table);
</script>

<section class="panel" aria-label={view.numbers ? t('pad') : t('padWatching')}>
  <div class="pad" data-pad>
    {#each NUMBERS as number (number)}
      {const { kind, owners } = $derived(keyOf(view, table.seat, number))}
      {const move = $derived({ type: 'add', number } as const)}
      <Choice
        class=""
        data-key={number}
        {table}
        {move}
        {plan}
        aria-pressed={plan.move && plan.is(move)}
        aria-label={t(`key.${kind}`, { number, names: namesOf(voiceOf(table), owners) })}
      >
        <span
          class={[
            'key display piece',
            kind,
            {
              planned: plan.is(move),
              live: !table.why(move),
              lit: typed === number || table.pending[0]?.number === number,
            },
          ]}
          translate="no"
        >
          {number}
          <span class="owners">
            {#each owners as seat (seat)}<SeatMark {seat} />{/each}
          </span>
        </span>
      </Choice>
    {/each}
  </div>
  <p class="row soft">
    {#if view.numbers}
      <i class="dealt piece"></i>{t('legend.dealt')}<i class="added piece"></i>{t('legend.added')}
      {#if view.guesses}<i class="miss piece"></i>{t('legend.miss')}{/if}
    {:else}
      {t('secret')}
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
  .key {
    position: relative;
    display: grid;
    place-items: center;
    border: 0.125rem solid var(--line);
    border-radius: 0.7rem;
    background: var(--card);
    color: var(--soft);
    font-size: clamp(1.125rem, max(min(8.5cqw, 13cqh), 3.6cqw), 3rem);
    line-height: 1;
    transition:
      translate 0.1s,
      border-color 0.2s;
  }
  .live {
    border-color: var(--accent);
    box-shadow: 0 0.1875rem 0 var(--accent);
    color: var(--ink);
  }
  .live:hover,
  .lit {
    translate: 0 -0.125rem;
    background: var(--glow);
  }
  .dealt {
    border-color: var(--night);
    background: var(--gold);
    color: var(--night);
  }
  .added {
    border-color: transparent;
    border-radius: 3rem;
    background: var(--accent);
    color: var(--on-accent);
  }
  .key.added {
    animation: pop 0.4s var(--spring);
  }
  .miss {
    border: 0.0625rem dashed var(--soft);
    background: var(--sunk);
    box-shadow: none;
    font-weight: 400;
    color: var(--soft);
    text-decoration-line: line-through;
  }
  .planned {
    border: 0.1875rem solid var(--accent);
    background: var(--glow);
    box-shadow: 0 0 0 0.125rem var(--gold);
    color: var(--ink);
    font-weight: 700;
  }
  .owners {
    --mark: max(1rem, 0.7em);
    position: absolute;
    top: -0.25rem;
    right: -0.2rem;
    display: flex;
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
    border-width: 0.0625rem;
    border-radius: 0.2rem;
  }
  i.dealt {
    border-style: solid;
  }
  @container (aspect-ratio >= 4 / 3) and (aspect-ratio < 5 / 2) {
    .pad {
      grid-template: repeat(5, minmax(0, 1fr)) / repeat(4, minmax(0, 1fr));
    }
  }
  @container (aspect-ratio < 4 / 3) {
    @media (--wide) {
      .pad {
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
