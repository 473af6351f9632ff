<!-- What an organiser lets people say at her tables. -->
<script lang="ts">
  import type { ChatRule } from '@tableside/protocol';
  import { t } from '../words/tournament.ts';

  const RULES: ChatRule[] = ['phrases', 'open', 'off'];

  let { rule, onchange }: { rule: ChatRule; onchange: (rule: ChatRule) => void } = $props();
</script>

<label class="field">
  <b>{t('chat')}</b>
  <select value={rule} onchange={({ currentTarget }) => onchange(currentTarget.value as ChatRule)}>
    {#each RULES as value (value)}<option {value}>{t(`chat.${value}`)}</option>{/each}
  </select>
</label>
