<script lang="ts">
  import {
    hasDiamond,
    majorityPoints,
    sizeOf,
    surePoints,
    totalOf,
    type Stones as Heap,
  } from '../rules/index.ts';
  import Stones from './Stones.svelte';
  import { t } from './text.ts';

  let { hoard, players }: { hoard: Heap; players: number } = $props();
</script>

<section class="panel" aria-label={t('hoard')}>
  <div>
    <p class="row head">
      <b>{t('hoard')}</b><span class="tag">{t('hoardWorth', { count: totalOf(surePoints(hoard)) })}</span>
    </p>
    {#if sizeOf(hoard) > 0}<Stones stones={hoard} counted />{:else}<p class="soft">{t('hoardEmpty')}</p>{/if}
    <p class="soft note">
      {hasDiamond(hoard) ? t('diamondNote') : t('majorityNote', { points: majorityPoints(players) })}
    </p>
  </div>
</section>

<style>
  section {
    container-type: size;
  }
  div {
    --stone: clamp(1rem, min(6.2cqw, 26cqh), 2.4rem);
    display: grid;
    align-content: space-evenly;
    height: 100%;
    padding: 0 0.6rem;
    font-size: clamp(0.75rem, 4.2cqw, 1.25rem);
    line-height: 1.1;
  }
  .tag {
    background: var(--gold);
    color: var(--night);
  }
  .soft {
    font-size: max(0.75rem, 0.75em);
  }
  @container (height < 5.5rem) {
    .note {
      display: none;
    }
  }
  @container (height < 4.25rem) {
    div {
      --stone: clamp(0.9rem, 7cqw, 1.25rem);
      justify-content: center;
      padding: 0 0.15rem;
    }
    .head {
      display: none;
    }
  }
</style>
