<script lang="ts">
  import { Choice, phraseOf } from '@tableside/kit';
  import { about, PHRASES, type Phrase as Key } from '../rules/index.ts';
  import Phrase from './Phrase.svelte';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table }: { table: CaveTable } = $props();
  const keys = Object.keys(PHRASES) as Key[];
</script>

<div role="group" aria-label={t('phrases')}>
  {#each keys as phrase (phrase)}
    {const words = $derived(phraseOf(about, phrase))}
    <Choice aria-label={words} title={words} onchoose={() => table.say(phrase)}>
      <Phrase {phrase} /><span class="words">{words}</span>
    </Choice>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  /* Each is a speech bubble, so that it is not taken for a move. */
  div :global(.button) {
    flex: 1 1 30%;
    gap: 0.2em;
    padding: 0 0.2rem;
    border-radius: 1rem 1rem 1rem 0.1rem;
    white-space: normal;
  }
  .words {
    font-size: clamp(0.75rem, 1.2cqw, 1.1rem);
    line-height: 1;
  }
  @media (--compact) {
    div {
      flex-wrap: nowrap;
      gap: 0.125rem;
    }
    .words {
      display: none;
    }
  }
</style>
