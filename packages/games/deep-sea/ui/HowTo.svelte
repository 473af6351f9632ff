<script lang="ts">
  import { Lesson } from '@tableside/kit';
  import { FULL_AIR, LEVELS } from '../rules/index.ts';
  import AirGauge from './AirGauge.svelte';
  import Chip from './Chip.svelte';
  import ChipFigure from './ChipFigure.svelte';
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
<Lesson title={t('lesson.dice')} says={t('lesson.dice.says')} {backdrop}>
  {#each [1, 2, 3] as pips (pips)}<Die {pips} />{/each}
</Lesson>
<Lesson title={t('lesson.hop')} says={t('lesson.hop.says')} {backdrop}>
  <svg viewBox="0 0 180 70">
    <path d="M36 36Q90-14 144 36" fill="none" stroke="#fff" stroke-width="2" stroke-dasharray="4 4" />
    {#each [36, 90, 144] as x (x)}<g transform="translate({x} 55) scale(0.5)">
        <ChipFigure item={[1]} />
      </g>{/each}
    <g transform="translate(36 34) scale(0.6)"><DiverFigure seat={0} /></g>
    <g transform="translate(90 36) scale(0.6)"><DiverFigure seat={1} /></g>
  </svg>
</Lesson>
<Lesson title={t('lesson.blank')} says={t('lesson.blank.says')} {backdrop}>
  <span class="row"><Chip item={[2]} />→<Chip item={[]} /></span>
</Lesson>
<Lesson title={t('lesson.drop')} says={t('lesson.drop.says')} {backdrop}>
  <span class="row"><Chip item={[]} />→<Chip item={[1]} /></span>
</Lesson>
<Lesson title={t('lesson.stack')} says={t('lesson.stack.says')} {backdrop}>
  <span class="row"><Chip item={[1]} /><Chip item={[2]} /><Chip item={[3]} />→<Chip item={[1, 2, 3]} /></span>
</Lesson>
<Lesson title={t('lesson.round')} says={t('lesson.round.says')} {backdrop}>
  <svg viewBox="-70 -70 140 140"><AirGauge air={FULL_AIR} /></svg>
</Lesson>
<Lesson title={t('lesson.tie')} says={t('lesson.tie.says')} {backdrop}>
  <span class="row">
    <Chip item={[4]} value={14} /><Chip item={[2]} value={6} />&gt;<Chip item={[3]} value={10} /><Chip
      item={[3]}
      value={10}
    />
  </span>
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
