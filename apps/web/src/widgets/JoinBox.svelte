<script lang="ts">
  import { explain } from '@tableside/kit/shell';
  import { findCodes, findInvite, findPass, type Problem } from '@tableside/protocol';
  import { api, go } from '../platform/router.svelte.ts';
  import { asMember } from '../platform/storage/visits.ts';
  import { t } from '../words/home.ts';
  import type { Sentence } from '../words/sentence.ts';
  import { codeFault } from './code-fault.ts';

  let typed = $state('');
  let error = $state.raw<Sentence>();

  /** A word beside a code can look like half of one, so the server is asked about a few readings. */
  const READINGS = 3;

  /** Goes where a code leads, or answers with why it leads nowhere. */
  async function open(code: string, message: string): Promise<Problem | undefined> {
    const [pass, invite] = [findPass(message), findInvite(message)];
    const found = await asMember(code, (bearer) => api.summary(code, bearer), invite);
    if (!found.ok && found.error.reason === 'is-tournament')
      go(pass ? `t/${code}#pass=${pass}` : `t/${code}`);
    else if (pass && (found.ok || found.error.reason === 'room-private')) go(`r/${code}#pass=${pass}`);
    else if (found.ok) go(invite ? `r/${code}#invite=${invite}` : `r/${code}`);
    else return found.error;
    return undefined;
  }

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const message = typed;
    const deviceLink = /\/(device#pass=\S+)/.exec(message)?.[1];
    if (deviceLink) return go(deviceLink);
    let fault: Sentence = () => codeFault(message);
    for (const code of findCodes(message).slice(0, READINGS)) {
      const problem = await open(code, message);
      if (!problem) return;
      fault = () => explain(problem);
      if (problem.code !== 'not-found') break;
    }
    error = fault;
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
{#if error}<p class="error" role="alert">{error()}</p>{/if}
