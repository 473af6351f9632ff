<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { explain } from '@tableside/kit/shell';
  import type { Problem } from '@tableside/protocol';
  import { person } from '../../sessions/person.svelte.ts';
  import { t as peopleText } from '../../words/people.ts';
  import { t } from '../../words/you.ts';
  import { lookUp, signIn, type Former } from './account.ts';
  import BothOrOne from './BothOrOne.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let recovery = $state('');
  let problem = $state.raw<Problem>();
  let step = $state<'code' | 'whose' | 'empty'>('code');
  let busy = false;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = await lookUp();
    if (problem) return;
    if (person.me?.places.length) step = 'whose';
    else await use('leaves');
  }

  async function use(former: Former): Promise<void> {
    if (busy) return;
    busy = true;
    problem = await signIn({ recovery }, former);
    busy = false;
    step = problem ? 'code' : 'empty';
    if (!problem && person.me?.places.length) location.reload();
  }
</script>

<Dialog title={t('recover')} {onclose}>
  {#if step === 'whose'}
    <p>{t('both.someone')}</p>
    <BothOrOne onchoose={use} />
  {:else}
    <form class="row wrap" onsubmit={submit}>
      <input
        class="grow"
        bind:value={recovery}
        aria-label={peopleText('recoveryCode')}
        placeholder={peopleText('recoveryCode')}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
      />
      <button class="button primary">{t('recover.now')}</button>
    </form>
    {#if problem}<p class="error" role="alert">{explain(problem)}</p>{/if}
    {#if step === 'empty' && !person.me?.places.length}<p role="status">{t('recover.empty')}</p>{/if}
    <h3>{t('noCode')}</h3>
    <ul class="stack soft">
      <li>{t('noCode.device', { button: peopleText('otherDevice') })}</li>
      <li>{t('noCode.player')}</li>
      <li>{t('noCode.host')}</li>
    </ul>
  {/if}
</Dialog>

<style>
  input {
    flex-basis: 14rem;
  }
  ul {
    gap: 0.3rem;
    padding-left: 1.1rem;
    list-style: disc;
  }
</style>
