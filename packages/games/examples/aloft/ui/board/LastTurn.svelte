<script lang="ts">
  import { Art } from '@tableside/kit';
  import balloon from '@tableside/kit/art/air-balloon';
  import Check from '@tableside/kit/icons/check';
  import X from '@tableside/kit/icons/x';
  import type { Pick, Result } from '../../rules/index.ts';
  import Chip from '../art/Chip.svelte';
  import Letter from '../art/Letter.svelte';
  import { pickValues, t } from '../text.ts';

  let { pick, result }: { pick: Pick; result?: Result } = $props();
  const fate = $derived(result?.boarded ? t('fate.boarded') : t('fate.left'));
</script>

<div
  role="img"
  aria-label={result
    ? t('last', { ...pickValues(pick), fate, points: result.points })
    : t('pick', pickValues(pick))}
>
  <Chip weight={pick.weight} />
  <Letter place={pick.balloon} />
  {#if result}
    {#if result.boarded}<Check strokeWidth={3.5} color="var(--good)" />{:else}<X
        strokeWidth={3.5}
        color="var(--bad)"
      />{/if}
    <span class="clip">{fate}</span>
    {#if result.points > 0}<b class="piece"><Art outline={balloon} />+{result.points}</b>{/if}
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.2em;
    min-width: 0;
  }
  div > :global(svg) {
    flex: none;
    width: 1em;
    height: 1em;
  }
  /* It stands apart, with a balloon, since an earlier animal's flight may have scored it. */
  b {
    display: flex;
    align-items: center;
    margin-left: auto;
    padding: 0 0.25em;
    border-radius: 0.6em;
    background: #ffd75e;
    color: #3d2a00;
    line-height: 1.3;
  }
  @media (--compact) {
    div {
      gap: 0.0625rem;
    }
    span,
    b {
      display: none;
    }
  }
</style>
