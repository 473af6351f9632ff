<script lang="ts">
  import Lesson from '../../ui/Lesson.svelte';
  import Dot from './Dot.svelte';
  import { t } from './text.ts';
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
