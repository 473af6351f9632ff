<script lang="ts">
  import { Choice, phraseOf } from '@tableside/kit';
  import Coins from '@tableside/kit/icons/coins';
  import Frown from '@tableside/kit/icons/frown';
  import Gem from '@tableside/kit/icons/gem';
  import Handshake from '@tableside/kit/icons/handshake';
  import Hourglass from '@tableside/kit/icons/hourglass';
  import { about, PHRASES, type Phrase } from '../rules/index.ts';
  import type { CaveTable } from './table.ts';
  import { t } from './text.ts';

  let { table }: { table: CaveTable } = $props();
  const keys = Object.keys(PHRASES) as Phrase[];
  const ICONS = { deal: Handshake, gold: Coins, gems: Gem, unfair: Frown, hurry: Hourglass };
</script>

<div role="group" aria-label={t('phrases')}>
  {#each keys as phrase (phrase)}
    {const words = $derived(phraseOf(about, phrase))}
    {const Icon = $derived(ICONS[phrase])}
    <Choice onchoose={() => table.say(phrase)}>
      <Icon /><span class="words">{words}</span>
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
    div :global(.button) {
      flex: 1 1 auto;
      padding: 0 0.125rem;
      border-radius: 0.6rem 0.6rem 0.6rem 0.1rem;
    }
    div :global(.lucide) {
      display: none;
    }
    .words {
      font-size: 0.75rem;
    }
  }
</style>
