<!-- Asks the coach for a move. The answer is ringed on the board, and its reason stands until the position changes. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { refuse, voiceOf, type Suggestion } from '@tableside/kit';
  import { spokenLocale } from '@tableside/kit/shell';
  import { untrack } from 'svelte';
  import type { Notice } from '../../widgets/NoticeLine.svelte';
  import { t } from '../../words/coach.ts';
  import { t as roomText } from '../../words/room.ts';
  import type { PacedTable } from '../queue/paced-table.svelte.ts';

  interface Props {
    table: PacedTable;
    /** A notice has the top bar, which on a phone leaves no room for this. */
    crowded: boolean;
    say: (notice: Notice | undefined) => void;
  }
  let { table, crowded, say }: Props = $props();
  const { view, seat, prompt, scene } = $derived(table);
  /** The view that was asked about. */
  let asked = $state.raw<unknown>();

  function ask(): void {
    if (prompt.mine && !scene) asked = view;
    else refuse(t('notYours'));
  }

  function show(suggestion: Suggestion | undefined): void {
    table.suggested = suggestion?.move;
    const action = { label: roomText('gotIt'), act: () => (asked = undefined) };
    say(suggestion && { kind: 'advice', says: suggestion.says, action });
  }

  $effect(() => {
    void spokenLocale();
    if (asked !== view || seat === null) return undefined;
    let isWanted = true;
    untrack(() =>
      table.ui
        .loadCoach?.()
        .then(({ coach }) => coach.suggest?.(view, { ...voiceOf(table), seat }, table.story))
        .then(
          (suggestion) => isWanted && (suggestion ? show(suggestion) : refuse(t('noIdea'))),
          () => refuse(t('failed')),
        ),
    );
    return () => {
      isWanted = false;
      show(undefined);
    };
  });
</script>

<button class={['button quiet small', { crowded }]} aria-label={t('suggest')} onclick={ask}>
  <Lightbulb /><span>{t('suggest')}</span>
</button>

<style>
  @media (width < 56rem), (--compact) {
    button.small {
      padding: 0;
      font-size: 1rem;
    }
    span {
      display: none;
    }
  }
  .crowded span {
    display: none;
  }
  @media (--tall) {
    .crowded {
      display: none;
    }
  }
</style>
