<script lang="ts">
  import { findCode, findPass } from '@tableside/protocol';
  import { api, go } from '../router.svelte.ts';
  import { codeFault } from './code-fault.ts';
  import { t } from './text.ts';

  let typed = $state('');
  let error = $state('');

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [code, pass] = [findCode(typed), findPass(typed)];
    if (!code) return void (error = codeFault(typed));
    const found = await api.room(code);
    if (found.ok) go(pass ? `r/${code}#pass=${pass}` : `r/${code}`);
    else error = found.error.message;
  }
</script>

<form class="row" onsubmit={join}>
  <input
    class="grow"
    bind:value={typed}
    aria-label={t('codeOrLink')}
    placeholder={t('codeOrLink')}
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
  />
  <button class="button">{t('join')}</button>
</form>
{#if error}<p class="error" role="alert">{error}</p>{/if}
