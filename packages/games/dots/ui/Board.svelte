<script lang="ts">
  import { at, Choice, Layout, NumberField, Plan, Scene, voiceOf } from '@tableside/kit';
  import { untrack } from 'svelte';
  import { NUMBERS, refusal, type Move } from '../rules/index.ts';
  import { describe } from './describe.ts';
  import Grid from './Grid.svelte';
  import Pad from './Pad.svelte';
  import { atEndOf } from './perform.ts';
  import Progress from './Progress.svelte';
  import Sets from './Sets.svelte';
  import type { DotsTable } from './table.ts';
  import { t } from './text.ts';
  import { Pencil } from './warm/pencil.ts';
  import PencilButton from './warm/PencilButton.svelte';

  let { table }: { table: DotsTable } = $props();
  const { view } = $derived(table);
  const won = $derived(table.scene?.type === 'win' ? table.scene : undefined);
  /** The numbers that are no secret: the last game's once the match is over, or everyone's in a replay. */
  const open = $derived(view.turn === null ? view.results.at(-1)?.sets : view.secrets?.sets);
  /** At Warm the strips say all that a spectator's pad would. */
  const hasPad = $derived(!view.warm || view.numbers !== null);
  const pencil = new Pencil(untrack(() => table));
  let typed = $state<number>();

  const moveFor = (number: number): Move | undefined =>
    NUMBERS.includes(number) ? { type: 'add', number } : undefined;
  /** In this game. A number that is still on its way to the grid counts. */
  const ownTurns = $derived.by(() => {
    const { acting, seat } = table;
    const isOnItsWay = !!view.changing && !!acting && 'seat' in acting && acting.seat === seat;
    return (view.added[seat ?? -1] ?? 0) + Number(isOnItsWay);
  });
  const plan = new Plan<Move>(
    untrack(() => table),
    {
      why: (move) => table.explain(refusal({ ...view, turn: table.seat }, table.seat ?? -1, move)),
      scope: () => `${view.results.length} ${ownTurns}`,
    },
  );
  const says = $derived.by(() => {
    const move = typed === undefined ? undefined : moveFor(typed);
    if (move && !plan.why(move)) return t('typed', { number: move.number });
    return plan.move && !table.blocked ? t('planned', { number: plan.move.number }) : undefined;
  });
</script>

<Layout {table} {says}>
  {#snippet choices()}
    {#if plan.move}<Choice onchoose={() => plan.cancel()}>{t('takeBack')}</Choice>{/if}
    {#if view.warm && !plan.move}<span class="brief"><Progress {table} brief /></span>{/if}
    {#if view.warm && view.numbers}<PencilButton {table} {pencil} />{/if}
    {#if table.seat !== null}
      <NumberField {table} {plan} label={t('type')} {moveFor} invalid={t('range')} bind:number={typed} />
    {/if}
  {/snippet}
  <div class={['dots', { won, warm: view.warm && !won, alone: !won && !open && !hasPad }]}>
    {#if won}
      <Scene title={describe(won, voiceOf(table))}>
        <Sets {table} sets={at(view.results, won.game - 1).sets} winner={won.seat} />
      </Scene>
    {:else}
      <Progress {table} />
      {#if open}
        <div class="panel open"><Sets {table} sets={open} /></div>
      {:else if hasPad}
        <Pad {table} {plan} {typed} />
      {/if}
    {/if}
    <Grid
      {table}
      view={won ? atEndOf(won.game, view) : view}
      pencil={view.warm && !won ? pencil : undefined}
    />
  </div>
</Layout>

<style>
  .dots {
    display: grid;
    grid-template: 'grid progress' auto 'grid pad' minmax(0, 1fr) / minmax(0, 8fr) minmax(0, 5fr);
    gap: var(--gap);
  }
  .dots > :global([data-scene]) {
    grid-area: progress / progress / pad / pad;
  }
  .open {
    display: grid;
    grid-area: pad;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--gap);
    container-type: size;
  }
  /* A board that is nearly square has its pad below the grid. */
  @container (aspect-ratio < 4 / 3) {
    .dots {
      grid-template:
        'progress' auto 'grid' minmax(0, 1fr) 'pad' max(4 * var(--target) + 1.5rem, 30%)
        / minmax(0, 1fr);
    }
    @media (--wide) {
      .dots:not(.won) {
        grid-template-rows: auto minmax(0, 1fr) max(2 * var(--target) + 2.5rem, 25%);
      }
      .dots.warm {
        --strip: clamp(1.0625rem, 3.8cqh, 3rem);
        grid-template-rows: auto minmax(0, 1fr) max(2 * var(--target) + 6.25rem, 28%);
      }
    }
    .won {
      grid-template: 'grid' minmax(0, 1fr) 'progress' 0 'pad' 42% / minmax(0, 1fr);
    }
  }
  @media (--short) {
    .dots {
      grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
    }
  }
  .warm {
    --strip: clamp(1.0625rem, min(6cqh, 5.5cqw), 3rem);
  }
  .dots.warm.alone {
    grid-template: 'progress' auto 'grid' minmax(0, 1fr) / minmax(0, 1fr);
  }
  .brief {
    display: none;
  }
  /* Warm's strips need the room, so the games are counted beside the prompt. */
  @media (--compact) {
    .brief {
      display: contents;
    }
    .warm {
      --strip: clamp(1.0625rem, min(4.2cqh, 5.5cqw), 2rem);
      grid-template-areas: 'grid pad';
      grid-template-rows: minmax(0, 1fr);
    }
    .warm > :global(button) {
      display: none;
    }
    .dots.warm.alone {
      grid-template: 'grid' minmax(0, 1fr) / minmax(0, 1fr);
    }
    @container (aspect-ratio < 4 / 3) {
      .warm {
        grid-template: 'grid' minmax(0, 1fr) 'pad' max(3 * var(--target) + 4.25rem, 34%) / minmax(0, 1fr);
      }
    }
  }
</style>
