<script lang="ts">
  import { explain } from '@tableside/kit/shell';
  import { findCode, findInvite, findPass } from '@tableside/protocol';
  import { api, go } from '../platform/router.svelte.ts';
  import { asMember } from '../platform/storage/visits.ts';
  import { t } from '../words/home.ts';
  import { codeFault } from './code-fault.ts';

  let typed = $state('');
  let error = $state('');

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [code, pass, invite] = [findCode(typed), findPass(typed), findInvite(typed)];
    if (!code) return void (error = codeFault(typed));
    const found = await asMember(code, (bearer) => api.summary(code, bearer), invite);
    if (!found.ok && found.error.reason === 'is-tournament')
      go(pass ? `t/${code}#pass=${pass}` : `t/${code}`);
    else if (pass && (found.ok || found.error.reason === 'room-private')) go(`r/${code}#pass=${pass}`);
    else if (found.ok) go(invite ? `r/${code}#invite=${invite}` : `r/${code}`);
    else error = explain(found.error);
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
