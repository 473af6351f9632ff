<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import Help from '@tableside/kit/icons/circle-help';
  import {
    GEMS,
    hasDiamond,
    majorityPoints,
    sizeOf,
    surePoints,
    totalOf,
    type Stones as Heap,
  } from '../rules/index.ts';
  import Stones from './Stones.svelte';
  import { t } from './text.ts';

  const ONE_OF_EACH_GEM = Object.fromEntries(GEMS.map((gem) => [gem, 1]));

  let { hoard, players }: { hoard: Heap; players: number } = $props();
  const worth = $derived(t('hoardWorth', { count: totalOf(surePoints(hoard)) }));
  const howToScore = $derived(t('majorityNote', { points: majorityPoints(players) }));
  let open = $state(false);
</script>

<section class="panel" aria-label={t('hoard')}>
  <div>
    <p class="row head">
      <b>{t('hoard')}</b><span class="tag">{worth}</span>
    </p>
    {#if sizeOf(hoard) > 0}<Stones stones={hoard} counted />{:else}<p class="soft">{t('hoardEmpty')}</p>{/if}
    <p class="soft note">
      {hasDiamond(hoard) ? t('diamondNote') : howToScore}
    </p>
  </div>
  <button aria-label={t('scoring')} onclick={() => (open = true)}><Help /></button>
</section>
{#if open}
  <Dialog title={t('scoring')} onclose={() => (open = false)}>
    <p class="row wrap whole">
      <b>{t('hoard')}</b><span class="tag">{worth}</span><Stones stones={hoard} counted />
    </p>
    <p>{howToScore}</p>
    <p class="row wrap whole">{t('gemsAre')}<Stones stones={ONE_OF_EACH_GEM} /></p>
    <p>{t('notYetCounted')}</p>
    <p>{t('diamondNote')}</p>
  </Dialog>
{/if}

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
  /* All of the hoard opens the rules of scoring. */
  button {
    position: absolute;
    inset: -0.0625rem;
    display: grid;
    place-content: start end;
    padding: 0.2rem 0.3rem;
    border-radius: inherit;
    color: var(--soft);
    font-size: 0.875rem;
  }
  .whole {
    --stone: 1.75rem;
  }
  @container (height < 5.5rem) or ((height < 7rem) and (width < 15rem)) {
    .note {
      display: none;
    }
  }
  @container (height < 4.25rem) {
    div {
      --stone: clamp(0.9rem, 6.5cqw, 1.1rem);
      grid-template-columns: minmax(0, 1fr) auto;
      align-content: center;
      align-items: center;
      padding: 0 0.2rem;
      font-size: 0.75rem;
    }
    .head {
      order: 1;
      margin-bottom: 1.05rem;
    }
    .head b {
      display: none;
    }
    button {
      place-content: end;
      padding: 0.15rem 0.5rem;
      font-size: 0.75rem;
    }
  }
</style>
