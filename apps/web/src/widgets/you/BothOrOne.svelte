<!-- For a browser that has places of its own, and is about to become somebody's device. -->
<script lang="ts">
  import { isolated } from '@tableside/kit/shell';
  import { person } from '../../sessions/person.svelte.ts';
  import { t } from '../../words/you.ts';
  import type { Former } from './account.ts';

  let { likely, onchoose }: { likely?: Former; onchoose: (former: Former) => void } = $props();
  const name = $derived(person.me?.name);
</script>

<div class="stack">
  <button class={['button', { primary: likely === 'joins' }]} onclick={() => onchoose('joins')}>
    {t('both')}
  </button>
  <p class="soft">{t('both.how')}</p>
  <button class={['button', { primary: likely === 'leaves' }]} onclick={() => onchoose('leaves')}>
    <span class="clip">{name ? t('one', { name: isolated(name) }) : t('one.someone')}</span>
  </button>
  <p class="soft">{t('one.how')}</p>
</div>

<style>
  div {
    width: min(100%, 28rem);
    gap: 0.4rem;
  }
  /* Both answers must be in sight together. */
  @media (--short) {
    div {
      display: grid;
      grid-auto-flow: column;
      grid-template: auto auto / repeat(2, minmax(0, 1fr));
      width: min(100%, 48rem);
    }
  }
</style>
