<script lang="ts">
  import { Lesson, SeatMark } from '@tableside/kit';
  import Dot from './Dot.svelte';
  import { t } from './text.ts';

  let { rulesVersion }: { rulesVersion?: number } = $props();
</script>

<Lesson title={t('lesson.add')} says={t('lesson.add.says')}>
  {#each [4, 9, 17] as number (number)}<b class="dealt">{number}</b>{/each}+<b class="added">12</b>
</Lesson>
<Lesson title={t('lesson.green')} says={t('lesson.green.says')}>
  {#each [true, true, false, true] as green, index (index)}<span><Dot {green} /></span>{/each}
</Lesson>
<Lesson title={t('lesson.score')} says={t('lesson.score.says')}>
  <b class="won">7</b><b>10</b><b>10</b><b>10</b>
</Lesson>
<Lesson title={t('lesson.hunt')} says={t('lesson.hunt.says')}>
  <Dot green={false} />/<Dot green={false} lacking={2} />
</Lesson>
<Lesson title={t('lesson.marks')} says={t('lesson.marks.says')}>
  <b>8</b><SeatMark seat={1} /><b><s>15</s></b>
</Lesson>
{#if rulesVersion !== 1}
  <Lesson title={t('lesson.slow')} says={t('lesson.slow.says')}>
    <b class="won">13</b><b>14</b><b>14</b><b>14</b>
  </Lesson>
{/if}
<Lesson title={t('lesson.red')} says={t('lesson.red.says')}>
  <span><Dot green /></span>→<span><Dot green={false} /></span>
</Lesson>
<Lesson title={t('lesson.ahead')} says={t('lesson.ahead.says')}><b class="won">5</b>…</Lesson>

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
