<!-- The link that signs another device in, until it has been used. -->
<script lang="ts">
  import { Dialog } from '@tableside/kit';
  import { explain, kitText } from '@tableside/kit/shell';
  import type { Problem } from '@tableside/protocol';
  import { onMount } from 'svelte';
  import { bases, chosenBase, reachOf } from '../../platform/invitation.ts';
  import { peopleApi, route } from '../../platform/router.svelte.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import { t as common } from '../../words/common.ts';
  import { t as peopleText } from '../../words/people.ts';
  import { t } from '../../words/you.ts';
  import CopyField from '../CopyField.svelte';
  import QrCode from '../QrCode.svelte';
  import { asPerson, thenFragment } from './account.ts';
  import { nameOf } from './device-name.ts';

  const LOOK_MS = 2000;

  let { onclose }: { onclose: () => void } = $props();
  let link = $state<string>();
  let problem = $state.raw<Problem>();
  let before = $state.raw<string[]>();
  const added = $derived(before && person.me?.devices.find(({ id }) => !before?.includes(id)));

  async function issue(): Promise<void> {
    await person.become();
    const issued = await asPerson((token) => peopleApi.issuePass(token));
    if (!issued.ok) return void (problem = issued.error);
    before = person.me?.devices.map(({ id }) => id);
    link = `${chosenBase(await bases())}device#pass=${issued.value.pass}${thenFragment(route.address)}`;
  }

  onMount(() => void issue());
  $effect(() => {
    const timer = link && !added ? setInterval(() => void person.refresh(), LOOK_MS) : undefined;
    return () => clearInterval(timer);
  });
</script>

<Dialog title={peopleText('otherDevice')} {onclose}>
  {#if added}
    <p role="status">{t('link.used', { device: nameOf(added) })}</p>
    <button class="button primary" onclick={onclose}>{kitText('close')}</button>
  {:else if link}
    <p>{t('link.how')}</p>
    <div class="qr"><QrCode {link} /></div>
    <CopyField value={link} label={t('link')} />
    {#if reachOf(link) === 'machine'}<p class="soft error">{peopleText('unreachable')}</p>{/if}
  {:else if problem}
    <p class="error" role="alert">{explain(problem)}</p>
    <button class="button" onclick={issue}>{common('reload')}</button>
  {:else}
    <p role="status">{t('waiting')}</p>
  {/if}
</Dialog>

<style>
  .qr {
    --qr: min(14rem, 36vh);
    align-self: center;
  }
</style>
