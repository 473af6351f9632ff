<!-- Asks the coach for a move. The answer is ringed on the board, and is kept true until the next question. -->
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
    /** A notice has the top bar. On a phone this then has the place of the button for the people, who are all bots. */
    crowded: boolean;
    say: (notice: Notice | undefined) => void;
  }
  let { table, crowded, say }: Props = $props();
  const { view, seat, prompt, scene } = $derived(table);
  /** The question that was asked about. In a negotiation it outlasts the others' moves. */
  let asked = $state<number>();
  const isOpen = $derived(asked === table.showing.phase && !scene);
  const action = {
    get label() {
      return roomText('gotIt');
    },
    act: () => (asked = undefined),
  };

  function ask(): void {
    if (prompt.mine && !scene) asked = table.showing.phase;
    else refuse(t('notYours'));
  }

  function show(suggestion: Suggestion | undefined): void {
    table.suggested = suggestion?.move;
    say({ kind: 'advice', says: suggestion?.says ?? t('noIdea'), action });
  }

  function fail(): void {
    asked = undefined;
    refuse(t('failed'));
  }

  $effect(() => {
    if (!isOpen) return undefined;
    untrack(() => say({ kind: 'advice', says: t('pondering'), action }));
    return () => say(undefined);
  });

  $effect(() => {
    void spokenLocale();
    if (!isOpen || !prompt.mine || seat === null) return undefined;
    const now = view;
    let isWanted = true;
    untrack(() =>
      table.ui
        .loadCoach?.()
        .then(({ coach }) => coach.suggest?.(now, { ...voiceOf(table), seat }, table.story))
        .then((suggestion) => isWanted && show(suggestion), fail),
    );
    return () => {
      isWanted = false;
      table.suggested = undefined;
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
    .crowded ~ :global([data-people]) {
      display: none;
    }
  }
</style>
