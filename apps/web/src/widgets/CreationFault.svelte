<script lang="ts">
  import { explain } from '@tableside/kit/shell';
  import type { Creation } from './creation.svelte.ts';
  import { t } from '../words/home.ts';

  let { creation }: { creation: Creation } = $props();
</script>

{#if creation.problem}<p class="error" role="alert">{explain(creation.problem)}</p>{/if}
{#if creation.asksKey}
  <label class="field">
    <b>{t('createKey')}</b>
    <input
      class="grow"
      type="password"
      bind:value={() => creation.createKey, (key: string) => (creation.createKey = key)}
      {@attach (input) => input.focus()}
    />
  </label>
{/if}
