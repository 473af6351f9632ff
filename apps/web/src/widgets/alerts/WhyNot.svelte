<!-- Why this device cannot be alerted, and what to do about it. -->
<script lang="ts">
  import { explain } from '@tableside/kit/shell';
  import type { Problem } from '@tableside/protocol';
  import { BASE, peopleApi, route } from '../../platform/router.svelte.ts';
  import { server } from '../../platform/server.svelte.ts';
  import type { Obstacle } from '../../sessions/alerts.ts';
  import { t } from '../../words/alerts.ts';
  import { t as common } from '../../words/common.ts';
  import { t as sharing } from '../../words/sharing.ts';
  import { asPerson, thenFragment } from '../you/account.ts';
  import YouButton from '../YouButton.svelte';

  let { fault }: { fault: Obstacle | Problem } = $props();
  let problem = $state.raw<Problem>();

  /** Safari takes the icon's address from the page as it was loaded, so this is a whole new page. */
  async function goToInstall(): Promise<void> {
    const issued = await asPerson((token) => peopleApi.issuePass(token));
    if (issued.ok) location.assign(`${BASE}install#pass=${issued.value.pass}${thenFragment(route.address)}`);
    else problem = issued.error;
  }
</script>

{#if typeof fault !== 'string'}
  <p role="status">{explain(fault)}</p>
{:else if fault === 'http' && server.info?.url.startsWith('https:')}
  <p role="status">{t('not.httpHere', { button: common('otherDevice') })}</p>
  <YouButton label={common('otherDevice')} opens="link" />
{:else}
  <p role="status">{t(`not.${fault}`, { button: sharing('start') })}</p>
{/if}
{#if fault === 'homeScreen'}
  <button class="button" onclick={goToInstall}>{t('install.go')}</button>
  {#if problem}<p class="error" role="alert">{explain(problem)}</p>{/if}
{/if}
