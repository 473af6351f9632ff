<!-- The lesson's words have the place of the top bar, so that the board is as large as in a room. -->
<script lang="ts">
  import Back from '@lucide/svelte/icons/chevron-left';
  import Next from '@lucide/svelte/icons/chevron-right';
  import X from '@lucide/svelte/icons/x';
  import { Choice, type Lesson } from '@tableside/kit';
  import { keepFocus } from '@tableside/kit/shell';
  import type { Game } from '@tableside/rules';
  import { untrack, type Snippet } from 'svelte';
  import type { LoadedGame } from '../../games/games.ts';
  import LanguageOffer from '../../widgets/LanguageOffer.svelte';
  import { t } from '../../words/practice.ts';
  import Announcer from '../Announcer.svelte';
  import Backdrop from '../frame/Backdrop.svelte';
  import { LessonTable } from './lesson-table.svelte.ts';

  interface Props {
    game: LoadedGame;
    rules: Game;
    lesson: Lesson;
    /** The step at which it opens. */
    from: number;
    onstep: (index: number) => void;
    onback: (index: number) => void;
    onleave: () => void;
    next: Snippet;
  }
  let { game, rules, lesson, from, onstep, onback, onleave, next }: Props = $props();
  const table = untrack(() => new LessonTable(game, rules, lesson, Math.min(from, lesson.steps.length - 1)));
  const { index, says, isLast, awaitsReading, scene } = $derived(table);
  const place = $derived({ step: index + 1, steps: lesson.steps.length });
  let sentence: HTMLElement;

  table.run();
  // So a screen reader says each step, and the Tab key goes on from it.
  $effect(() => {
    void says;
    sentence.blur();
    sentence.focus();
  });
  $effect(() => onstep(index));
</script>

<Backdrop {game} />
<div class="lesson" {@attach keepFocus}>
  <header class="row">
    <h1 class="sr-only">{t('title', { game: game.name })}</h1>
    {#if index > 0}
      <button
        class="button quiet icon back"
        aria-label={t('back')}
        title={t('back')}
        onclick={() => onback(index - 1)}
      >
        <Back />
      </button>
    {/if}
    <b class="display count" aria-hidden="true" translate="no">{place.step}/{place.steps}</b>
    <p class="grow" tabindex="-1" data-lesson={index} data-last={place.steps - 1} bind:this={sentence}>
      <span class="sr-only">{t('step', place)}</span>
      {#key says}<span class="says">{says}</span>{/key}
    </p>
    <div class="row ways">
      {#if index === 0}<LanguageOffer />{/if}
      {#if isLast}
        {@render next()}
      {:else if awaitsReading && !scene}
        {#key index}<Choice class="button primary" onchoose={() => table.readOn()}>
            {t('next')}<Next />
          </Choice>{/key}
      {/if}
    </div>
    <button class="button quiet icon" aria-label={t('leave')} title={t('leave')} onclick={onleave}>
      <X />
    </button>
    <i class="piece" style:width="{(100 * place.step) / place.steps}%"></i>
  </header>
  <main><table.ui.Board {table} /></main>
</div>
<Announcer {table} />

<style>
  .lesson {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    min-height: 20rem;
    min-width: 36rem;
    overflow: clip;
  }
  header {
    position: relative;
    min-height: 4rem;
    padding: 0.2rem 0.25rem 0.35rem 1rem;
    background: var(--card);
    box-shadow: var(--lift);
  }
  .count {
    min-width: 3em;
    color: var(--soft);
  }
  p {
    outline: none;
    font-size: clamp(1.05rem, 1.35vw, 1.6rem);
    font-weight: 750;
    line-height: 1.15;
  }
  .says {
    display: block;
    animation: rise 0.3s;
  }
  .ways {
    flex: none;
    gap: 0.25rem;
  }
  i {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 0.1875rem;
    background: #e0148c;
    transition: width 0.4s;
  }
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--gap);
    -webkit-user-select: none;
    user-select: none;
  }
  @media (--compact) {
    header {
      gap: 0.125rem;
      min-height: 2.625rem;
      padding: 0.125rem 0 0.25rem 0.5rem;
    }
    .count {
      display: none;
    }
    p {
      font-size: 0.875rem;
    }
  }
  @media (--tall) {
    .lesson {
      min-width: 20rem;
      min-height: clamp(31rem, 57.5rem - 100vw, 35rem);
    }
    header {
      min-height: 4.5rem;
    }
    .back {
      display: none;
    }
  }
</style>
