<script lang="ts">
  import { RuleCard, translator } from '@tableside/kit';
  import { about, FULL_AIR, LEVELS } from '../rules/index.ts';
  import { rules } from '../words/en.json';
  import AirGauge from './AirGauge.svelte';
  import Chip from './Chip.svelte';
  import ChipFigure from './ChipFigure.svelte';
  import Die from './Die.svelte';
  import DiverFigure from './DiverFigure.svelte';
  import Submarine from './Submarine.svelte';

  const t = translator(about, 'rules', rules);

  const backdrop = 'linear-gradient(#1786ab, #0a2850)';
</script>

<RuleCard title={t('chips')} says={t('chips.says')} {backdrop}>
  {#each LEVELS as level (level)}<span><Chip item={[level]} /></span>{/each}
</RuleCard>
<RuleCard title={t('weight')} says={t('weight.says')} {backdrop}>
  <Die pips={3} /><Die pips={2} /><span class="row">{t('lessOne')}</span>
</RuleCard>
<RuleCard title={t('air')} says={t('air.says')} {backdrop}>
  <svg viewBox="0 0 180 70">
    <g transform="translate(48 28) scale(0.3)"><Submarine /></g>
    <g transform="translate(92 50) scale(-0.7 0.7) rotate(-24)"><DiverFigure seat={0} /></g>
    <g transform="translate(146 35) scale(0.5)"><AirGauge air={9} /></g>
  </svg>
</RuleCard>
<RuleCard title={t('dice')} says={t('dice.says')} {backdrop}>
  {#each [1, 2, 3] as pips (pips)}<Die {pips} />{/each}
</RuleCard>
<RuleCard title={t('hop')} says={t('hop.says')} {backdrop}>
  <svg viewBox="0 0 180 70">
    <path d="M36 36Q90-14 144 36" fill="none" stroke="#fff" stroke-width="2" stroke-dasharray="4 4" />
    {#each [36, 90, 144] as x (x)}<g transform="translate({x} 55) scale(0.5)">
        <ChipFigure item={[1]} />
      </g>{/each}
    <g transform="translate(36 34) scale(0.6)"><DiverFigure seat={0} /></g>
    <g transform="translate(90 36) scale(0.6)"><DiverFigure seat={1} /></g>
  </svg>
</RuleCard>
<RuleCard title={t('blank')} says={t('blank.says')} {backdrop}>
  <span class="row"><Chip item={[2]} />→<Chip item={[]} /></span>
</RuleCard>
<RuleCard title={t('drop')} says={t('drop.says')} {backdrop}>
  <span class="row"><Chip item={[]} />→<Chip item={[1]} /></span>
</RuleCard>
<RuleCard title={t('stack')} says={t('stack.says')} {backdrop}>
  <span class="row"><Chip item={[1]} /><Chip item={[2]} /><Chip item={[3]} />→<Chip item={[1, 2, 3]} /></span>
</RuleCard>
<RuleCard title={t('round')} says={t('round.says')} {backdrop}>
  <svg viewBox="-70 -70 140 140"><AirGauge air={FULL_AIR} /></svg>
</RuleCard>
<RuleCard title={t('tie')} says={t('tie.says')} {backdrop}>
  <span class="row">
    <Chip item={[4]} value={14} /><Chip item={[2]} value={6} />&gt;<Chip item={[3]} value={10} /><Chip
      item={[3]}
      value={10}
    />
  </span>
</RuleCard>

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
