<script lang="ts">
  import { RuleCard, translator, type HowToProps } from '@tableside/kit';
  import { about, BONUS } from '../rules/index.ts';
  import { rules } from '../words/en.json';
  import Example from './art/Example.svelte';

  let { options }: HowToProps = $props();
  const t = translator(about, 'rules', rules);
  const turns = $derived(typeof options.turns === 'number' ? options.turns : about.defaults.turns);
  const backdrop = 'linear-gradient(#8fd0f5, #e4f5f8 75%, #8cc878 75%)';
</script>

<RuleCard title={t('choose')} says={t('choose.says')} {backdrop}>
  <Example place={0} room={9} queue={[undefined, 4, undefined]} />
</RuleCard>
<RuleCard title={t('board')} says={t('board.says')} {backdrop}>
  <Example place={1} room={8} queue={[2, 4, 7]} left={[7]} />
</RuleCard>
<RuleCard title={t('fly')} says={t('fly.says')} {backdrop}>
  <Example place={2} room={7} queue={[5, 6]} left={[6]} points={5} />
</RuleCard>
<RuleCard title={t('full')} says={t('full.says', { bonus: BONUS })} {backdrop}>
  <Example place={0} room={9} queue={[1, 8]} points={8 + BONUS} />
</RuleCard>
<RuleCard title={t('twins')} says={t('twins.says')} {backdrop}>
  <Example place={1} room={5} queue={[3, 3]} left={[3]} />
</RuleCard>
<RuleCard title={t('end')} says={t('end.says', { turns })} {backdrop}>
  <Example place={2} room={4} queue={[6]} points={0} />
</RuleCard>
