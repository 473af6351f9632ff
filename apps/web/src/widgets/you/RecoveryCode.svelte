<!-- The server keeps only a hash of the code, so it can be shown once and then only replaced. -->
<script lang="ts">
  import { Dialog, refuse } from '@tableside/kit';
  import { explain } from '@tableside/kit/shell';
  import { peopleApi } from '../../platform/router.svelte.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import { t as peopleText } from '../../words/people.ts';
  import { t } from '../../words/you.ts';
  import CopyField from '../CopyField.svelte';
  import { asPerson } from './account.ts';

  let { onclose }: { onclose: () => void } = $props();
  let code = $state<string>();
  let busy = false;
  const madeAt = $derived(person.me?.recoveryAt);

  async function make(): Promise<void> {
    if (busy) return;
    busy = true;
    const made = await asPerson((token) => peopleApi.replaceRecovery(token));
    busy = false;
    if (made.ok) code = made.value.recovery;
    else refuse(explain(made.error));
  }

  function close(): void {
    void person.refresh();
    onclose();
  }
</script>

<Dialog title={peopleText('recoveryCode')} onclose={close}>
  <p>{t('code.how')}</p>
  {#if code}
    <div class="code"><CopyField value={code} label={peopleText('recoveryCode')} /></div>
    <p role="status">{t('code.keep')}</p>
    <form class="stack" method="dialog"><button class="button primary">{t('code.kept')}</button></form>
  {:else if madeAt}
    <p>{t('code.made', { at: madeAt })}</p>
    <button class="button" onclick={make}>{t('code.replace')}</button>
  {:else}
    <button class="button primary" onclick={make}>{t('code.make')}</button>
  {/if}
</Dialog>

<style>
  .code > :global(.row) {
    flex-wrap: wrap;
    justify-content: center;
  }
  .code :global(input) {
    flex-basis: 100%;
    font-size: clamp(1rem, 5.4vw, 1.6rem);
    font-weight: 800;
    text-align: center;
  }
</style>
