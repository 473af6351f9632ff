<!-- Leaves a shared computer clean for whoever is next. -->
<script lang="ts">
  import { Dialog, refuse } from '@tableside/kit';
  import { explain, isolated } from '@tableside/kit/shell';
  import { allVisits } from '../../platform/storage/visits.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import { t as common } from '../../words/common.ts';
  import { t as peopleText } from '../../words/people.ts';
  import { t } from '../../words/you.ts';
  import { leaveBrowser } from './account.ts';

  let { onclose }: { onclose: () => void } = $props();
  const { me } = $derived(person);
  const isLastWayIn = $derived(me?.devices.length === 1 && me.recoveryAt === null && me.places.length > 0);
  const runsSomething = $derived(me?.places.some(({ role }) => role === 'host' || role === 'organiser'));

  async function leave(): Promise<void> {
    const problem = await leaveBrowser();
    if (problem) return refuse(explain(problem));
    // A private room's invitation is in the address.
    history.replaceState(null, '', location.pathname);
    location.reload();
  }
</script>

<Dialog title={me?.name ? t('leave.title', { name: isolated(me.name) }) : peopleText('notYou')} {onclose}>
  <p>{t('leave.how')}</p>
  {#if me?.places.length}<p class="soft">{t('leave.misspelt')}</p>{/if}
  {#if isLastWayIn}<p><b>{t(runsSomething ? 'leave.lastOfHost' : 'leave.last')}</b></p>{/if}
  {#if allVisits().some(([, { invite }]) => invite)}<p>{t('leave.history')}</p>{/if}
  <button class="button" onclick={onclose}>{common('cancel')}</button>
  <button class="button error" onclick={leave}>{t('leave')}</button>
</Dialog>
