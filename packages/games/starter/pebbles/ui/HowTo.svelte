<script lang="ts">
  import { RuleCard, translator } from '@tableside/kit';
  import { about } from '../rules/index.ts';
  import { rules } from '../words/en.json';
  import Pile from './Pile.svelte';

  const t = translator(about, 'rules', rules);
</script>

<RuleCard title={t('take')} says={t('take.says')}><Pile count={3} /></RuleCard>
<RuleCard title={t('bust')} says={t('bust.says')}><Pile count={1} /></RuleCard>
