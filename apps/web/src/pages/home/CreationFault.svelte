<script lang="ts">
  import type { Creation } from './creation.svelte.ts';
  import { t } from '../../words/home.ts';

  let { creation }: { creation: Creation } = $props();
</script>

{#if creation.error}<p class="error" role="alert">{creation.error}</p>{/if}
{#if creation.asksKey}
  <label class="field">
    <b>{t('createKey')}</b>
    <input
      class="grow"
      type="password"
      bind:value={() => creation.key, (key: string) => (creation.key = key)}
      {@attach (input) => input.focus()}
    />
  </label>
{/if}
