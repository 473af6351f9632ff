<!-- Stands in for a replay's controls while one decision is on show. -->
<script lang="ts">
  import Next from '@lucide/svelte/icons/chevron-right';
  import Cost from '@lucide/svelte/icons/trending-down';
  import Gain from '@lucide/svelte/icons/trending-up';
  import X from '@lucide/svelte/icons/x';
  import type { Remark } from '@tableside/kit';
  import { t } from '../../words/coach.ts';

  interface Props {
    remark: Remark;
    last: boolean;
    onnext: () => void;
    onclose: () => void;
  }
  let { remark, last, onnext, onclose }: Props = $props();
  let sentence: HTMLElement;

  $effect(() => {
    if (remark) sentence.focus();
  });
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && onclose()} />

<div class={['panel row', { good: remark.good }]}>
  {#if remark.good}<Gain />{:else}<Cost />{/if}
  <p class="grow" tabindex="-1" data-remark bind:this={sentence}><b>{remark.heading}</b>{remark.says}</p>
  <button class="button primary icon" data-repeats aria-label={last ? t('back') : t('next')} onclick={onnext}>
    <Next />
  </button>
  <button class="button icon" aria-label={t('close')} onclick={onclose}><X /></button>
</div>

<style>
  div {
    --tone: var(--bad);
    gap: 0.25rem;
    padding: 0.125rem 0.125rem 0.125rem 0.5rem;
    border-color: var(--tone);
  }
  .good {
    --tone: var(--good);
  }
  div > :global(svg) {
    margin-right: 0.2rem;
    color: var(--tone);
  }
  p {
    font-weight: 700;
    line-height: 1.1;
  }
  b {
    display: block;
    color: var(--tone);
    font-size: 0.875rem;
  }
  @media (--small) {
    p {
      font-size: 0.875rem;
    }
  }
  @media (--compact) {
    div {
      padding-block: 0;
    }
    p {
      font-size: 0.875rem;
    }
    b {
      display: none;
    }
  }
  @media (--tall) {
    div {
      gap: 0.125rem;
      padding: 0 0 0 0.25rem;
    }
    p {
      font-size: 0.75rem;
    }
  }
</style>
