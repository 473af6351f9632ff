<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { sound } from '@tableside/kit/shell';
  import { preferences } from '../platform/storage/preferences.svelte.ts';
  import { t as common } from '../words/common.ts';
  import { t } from '../words/settings.ts';
  import AlertSwitch from './alerts/AlertSwitch.svelte';
  import LanguageSelect from './LanguageSelect.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={common('settings')} {onclose}>
  <div class="field">{common('language')}<LanguageSelect /></div>
  <label class="field">
    {t('sound')}<input
      type="checkbox"
      bind:checked={() => !preferences.muted, (on: boolean) => (preferences.muted = !on)}
    />
  </label>
  <label class="field">
    {t('volume')}<input
      type="range"
      min="0"
      max="1"
      step="0.05"
      bind:value={preferences.volume}
      onchange={() => sound('turn')}
    />
  </label>
  <label class="field">{t('music')}<input type="checkbox" bind:checked={preferences.music} /></label>
  <label class="field">
    {t('hints')}<input
      type="checkbox"
      bind:checked={preferences.hints}
      onchange={() => (preferences.hintsSeen = [])}
    />
  </label>
  <label class="field">
    {t('theme')}
    <select bind:value={preferences.theme}>
      {#each ['auto', 'light', 'dark'] as const as value (value)}<option {value}>
          {t(`theme.${value}`)}
        </option>{/each}
    </select>
  </label>
  <AlertSwitch />
</Dialog>
