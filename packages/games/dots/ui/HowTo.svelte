<script lang="ts">
  import { RuleCard, SeatMark, translator, type HowToProps } from '@tableside/kit';
  import { about } from '../rules/index.ts';
  import { rules as words } from '../words/en.json';
  import Dot from './Dot.svelte';
  import Sign from './warm/Sign.svelte';

  const t = translator(about, 'rules', words);

  let { options, rulesVersion }: HowToProps = $props();
  const { rules } = $derived(options);
</script>

<RuleCard title={t('add')} says={t('add.says')}>
  {#each [4, 9, 17] as number (number)}<b class="dealt">{number}</b>{/each}+<b class="added">12</b>
</RuleCard>
<RuleCard title={t('green')} says={t(rules === 'classic' ? 'green.says' : 'dealt.says')}>
  {#each [true, true, false, true] as green, index (index)}<span><Dot {green} /></span>{/each}
</RuleCard>
{#if rules === 'warm'}
  <RuleCard title={t('warmth')} says={t('warmth.says')}>
    <span class="row">
      <Sign mark="either" number={12} /><Sign mark="warm" number={13} /><Sign mark="either" number={14} />
    </span>
  </RuleCard>
  <RuleCard title={t('score')} says={t('reds.says')}><b class="won">0</b><b>1</b><b>3</b><b>2</b></RuleCard>
  <RuleCard title={t('strip')} says={t('strip.says')}>
    <span class="row">
      <Sign mark="certain" number={6} /><Sign mark="warm" number={7} /><Sign mark="out" /><Sign
        mark="cold"
        number={9}
      /><Sign mark="out" />
    </span>
  </RuleCard>
  <RuleCard title={t('tells')} says={t('tells.says')}>
    <span class="row"><Sign mark="warm" number={5} />→<Sign mark="certain" number={4} /></span>
  </RuleCard>
  <RuleCard title={t('clue')} says={t('clue.says')}>
    <span class="row"><Dot green={false} />→<Sign mark="open" number={16} pencil /></span>
  </RuleCard>
{:else}
  <RuleCard title={t('score')} says={t('score.says')}>
    <b class="won">7</b><b>10</b><b>10</b><b>10</b>
  </RuleCard>
{/if}
{#if rules === 'hunt'}
  <RuleCard title={t('counts')} says={t('counts.says')}>
    <span><Dot green={false} lacking={2} /></span>
  </RuleCard>
  <RuleCard title={t('marks')} says={t('marks.says')}><b>8</b><SeatMark seat={1} /><b><s>15</s></b></RuleCard>
  {#if rulesVersion !== 1}
    <RuleCard title={t('slow')} says={t('slow.says')}>
      <b class="won">13</b><b>14</b><b>14</b><b>14</b>
    </RuleCard>
  {/if}
{:else if rules === 'classic'}
  <RuleCard title={t('red')} says={t('red.says')}>
    <span><Dot green /></span>→<span><Dot green={false} /></span>
  </RuleCard>
{/if}
<RuleCard title={t('ahead')} says={t('ahead.says')}><b class="won">5</b>…</RuleCard>

<style>
  b {
    display: grid;
    place-items: center;
    width: 1.8rem;
    height: 1.8rem;
    border-radius: 50%;
    font-size: 0.95rem;
  }
  span {
    --dot: 2rem;
    --sign: 1.6rem;
    --sign-height: 1.8rem;
    gap: 0.1rem;
    font-size: 0.95rem;
  }
  .dealt {
    border-radius: 0.4rem;
    background: var(--gold);
    color: var(--night);
  }
  .added {
    background: var(--accent);
    color: var(--on-accent);
  }
  .won {
    background: var(--gold);
    color: var(--night);
  }
</style>
