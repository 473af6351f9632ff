<!-- Why this device cannot be alerted, and what to do about it. -->
<script lang="ts">
  import { explain } from '@tableside/kit/shell';
  import type { Problem } from '@tableside/protocol';
  import { BASE, peopleApi, route } from '../../platform/router.svelte.ts';
  import { server } from '../../platform/server.svelte.ts';
  import type { Obstacle } from '../../sessions/alerts.ts';
  import { t } from '../../words/alerts.ts';
  import { t as sharing } from '../../words/sharing.ts';
  import { asPerson, thenFragment } from '../you/account.ts';

  let { fault }: { fault: Obstacle | Problem } = $props();
  let problem = $state.raw<Problem>();

  /** Goes to a page that has storage of its own, or leads to some, with a pass that signs this person in there. */
  async function carryOver(page: string): Promise<void> {
    const issued = await asPerson((token) => peopleApi.issuePass(token));
    if (issued.ok) location.assign(`${page}#pass=${issued.value.pass}${thenFragment(route.address)}`);
    else problem = issued.error;
  }
</script>

{#if typeof fault !== 'string'}
  <p role="status">{explain(fault)}</p>
{:else if fault === 'http' && server.info?.url.startsWith('https:')}
  <p role="status">{t('not.httpHere')}</p>
  <button class="button" onclick={() => carryOver(`${server.info?.url}/device`)}>{t('toHttps')}</button>
{:else}
  <p role="status">{t(`not.${fault}`, { button: sharing('start') })}</p>
{/if}
{#if fault === 'homeScreen'}
  <!-- Safari takes the icon's address from the page as it was loaded, so this must be a whole new page. -->
  <button class="button" onclick={() => carryOver(`${BASE}install`)}>{t('install.go')}</button>
{/if}
{#if problem}<p class="error" role="alert">{explain(problem)}</p>{/if}
