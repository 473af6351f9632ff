<script lang="ts">
  import { refuse } from '@tableside/kit';
  import { canNotify } from '../platform/browser/attention.ts';
  import { preferences } from '../platform/storage/preferences.svelte.ts';
  import { t } from '../words/common.ts';

  async function confirm(): Promise<void> {
    if (!preferences.notify || (await Notification.requestPermission()) === 'granted') return;
    preferences.notify = false;
    refuse(t('notifyBlocked'));
  }
</script>

{#if canNotify()}
  <label class="field">
    {t('notify')}<input type="checkbox" bind:checked={preferences.notify} onchange={confirm} />
  </label>
{:else}
  <p class="soft">{t('cannotNotify')}</p>
{/if}
