<script lang="ts">
  import type { Level } from '@tableside/protocol';
  import type { Listing } from '../games/contract.ts';
  import OptionsForm from '../games/OptionsForm.svelte';
  import { preferences } from '../preferences.svelte.ts';
  import { api, go } from '../router.svelte.ts';
  import { t as common } from '../text.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { remember } from '../visits.ts';
  import { t } from './text.ts';

  let { listing, against, onclose }: { listing: Listing; against: 'friends' | 'bots'; onclose: () => void } =
    $props();
  let options = $derived({ ...listing.defaults, ...(against === 'bots' ? listing.solo : {}) });
  let level = $state<Level>('easy');
  let error = $state('');
  let busy = false;

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const created = await api.createRoom({ game: listing.id, name: preferences.name, options });
    busy = false;
    if (!created.ok) return void (error = created.error.message);
    remember(created.value.code, { token: created.value.token, game: listing.id });
    go(`r/${created.value.code}`, against === 'bots' ? { bots: level } : {});
  }
</script>

<Dialog title={listing.name} {onclose}>
  <form class="stack" onsubmit={create}>
    <label class="field">
      <b>{common('yourName')}</b><input class="grow" bind:value={preferences.name} autocomplete="nickname" />
    </label>
    <OptionsForm {listing} {options} onchange={(changed) => (options = changed)} />
    {#if against === 'bots'}
      <label class="field">
        {t('level')}
        <select bind:value={level}>
          {#each ['easy', 'strong'] as const as value (value)}<option {value}>
              {t(`level.${value}`)}
            </option>{/each}
        </select>
      </label>
    {/if}
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <button class="button primary">{against === 'bots' ? t('botsNow') : t('createNow')}</button>
  </form>
</Dialog>
