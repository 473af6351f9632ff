<script lang="ts">
  import { LEVELS } from '@tableside/rules/deep-sea';
  import Lesson from '../../ui/Lesson.svelte';
  import AirGauge from './AirGauge.svelte';
  import Chip from './Chip.svelte';
  import Die from './Die.svelte';
  import DiverFigure from './DiverFigure.svelte';
  import Submarine from './Submarine.svelte';
  import { t } from './text.ts';

  const backdrop = 'linear-gradient(#1786ab, #0a2850)';
</script>

<Lesson title={t('lesson.chips')} says={t('lesson.chips.says')} {backdrop}>
  {#each LEVELS as level (level)}<span><Chip item={[level]} /></span>{/each}
</Lesson>
<Lesson title={t('lesson.weight')} says={t('lesson.weight.says')} {backdrop}>
  <Die pips={3} /><Die pips={2} /><span class="row">{t('lessOne')}</span>
</Lesson>
<Lesson title={t('lesson.air')} says={t('lesson.air.says')} {backdrop}>
  <svg viewBox="0 0 180 70">
    <g transform="translate(48 28) scale(0.3)"><Submarine /></g>
    <g transform="translate(92 50) scale(-0.7 0.7) rotate(-24)"><DiverFigure seat={0} /></g>
    <g transform="translate(146 35) scale(0.5)"><AirGauge air={9} /></g>
  </svg>
</Lesson>

<style>
  span {
    --chip: 2.2rem;
    gap: 0.1rem;
    color: #fff;
  }
  svg {
    max-width: 100%;
    height: 100%;
  }
</style>
