<!-- For whoever started the server: who can open its links, and the way to change that. -->
<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import { Choice, Dialog } from '@tableside/kit';
  import type { SharingState } from '@tableside/protocol';
  import type { Snippet } from 'svelte';
  import { t as common } from '../../words/common.ts';
  import { t } from '../../words/sharing.ts';
  import Confirm from '../Confirm.svelte';
  import CopyField from '../CopyField.svelte';
  import { sharingSwitch } from './switch.svelte.ts';

  interface Props {
    sharing: SharingState;
    /** What is true of the link without a tunnel. */
    without: Snippet;
  }
  let { sharing, without }: Props = $props();
  /** How many presses in a row have found nothing installed. */
  let misses = $state(0);

  async function start(): Promise<void> {
    await sharingSwitch.start();
    misses = sharingSwitch.state?.status === 'missing' ? misses + 1 : 0;
  }
</script>

{#if sharing.status === 'off' || sharing.status === 'missing'}
  {@render without()}
  <div><Choice class="button small" onchoose={start}><Globe />{t('start')}</Choice></div>
{:else}
  <p class={['soft', { error: sharing.status === 'failing' }]} role="status">
    {#if sharing.status === 'on'}
      {t('on')} {t(`sees.${sharing.program}`)}
    {:else if sharing.status === 'failing'}
      {t('failing')}
    {:else}
      {t(sharing.status === 'asking' ? 'asking' : 'opening')}
    {/if}
  </p>
  {#if sharing.status === 'failing'}<code class="soft" lang="en" title={sharing.cause}>
      {sharing.cause}
    </code>{/if}
  {#if sharing.status === 'asking'}
    <a class="button small primary" href={sharing.link} target="_blank" rel="noreferrer">{t('allow')}</a>
  {/if}
  <Confirm label={t('stop')} how={t('stopHow')} onconfirm={() => sharingSwitch.stop()} />
{/if}
{#if sharing.status === 'missing' && misses > 0}
  <Dialog title={t('missing', { program: sharing.program })} onclose={() => (misses = 0)}>
    <p>{t('missingHow')}</p>
    <CopyField value={sharing.install} label={t('command')} />
    <p class="soft">{t(`sees.${sharing.program}`)}</p>
    {#if misses > 1}<p class="error" role="alert">{t('stillMissing')}</p>{/if}
    <button class="button primary" onclick={start}>{common('reload')}</button>
  </Dialog>
{/if}

<style>
  div > :global(.button) {
    width: 100%;
    line-height: 1.1;
    white-space: normal;
  }
  code {
    max-height: 4.8em;
    overflow: hidden;
    font-size: 0.75rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
