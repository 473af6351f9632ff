<script lang="ts">
  import type { Level } from '@tableside/protocol';
  import type { Listing } from '../games/contract.ts';
  import OptionsForm from '../games/OptionsForm.svelte';
  import { preferences } from '../preferences.svelte.ts';
  import { api, go } from '../router.svelte.ts';
  import { load, save } from '../storage.ts';
  import { t as common } from '../text.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Switch from '../ui/Switch.svelte';
  import { remember } from '../visits.ts';
  import { t } from './text.ts';

  let { listing, against, onclose }: { listing: Listing; against: 'friends' | 'bots'; onclose: () => void } =
    $props();
  let options = $derived({ ...listing.defaults, ...(against === 'bots' ? listing.solo : {}) });
  let level = $state<Level>('easy');
  const room = $state({ roomName: '', private: false, unhurried: false });
  let error = $state('');
  let createKey = $state(load('keys', { createKey: '' }).createKey);
  let asksKey = $state(false);
  let busy = false;

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const created = await api.createRoom({
      game: listing.id,
      name: preferences.name,
      options,
      ...room,
      createKey: createKey || undefined,
      roomName: room.roomName.trim() || undefined,
    });
    busy = false;
    if (!created.ok) {
      asksKey ||= created.error.code === 'unauthorized';
      return void (error = created.error.message);
    }
    if (asksKey) save('keys', { createKey });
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
    {:else}
      <details>
        <summary>{t('more')}</summary>
        <div class="stack">
          <label class="field">
            <b>{common('roomName')}</b><input class="grow" dir="auto" bind:value={room.roomName} />
          </label>
          <Switch
            label={common('private')}
            detail={common('privateHow')}
            on={room.private}
            onchange={(on) => (room.private = on)}
          />
          <Switch
            label={common('unhurried')}
            detail={common('unhurriedHow')}
            on={room.unhurried}
            onchange={(on) => (room.unhurried = on)}
          />
        </div>
      </details>
    {/if}
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    {#if asksKey}
      <label class="field">
        <b>{t('createKey')}</b><input
          class="grow"
          type="password"
          bind:value={createKey}
          {@attach (input) => input.focus()}
        />
      </label>
    {/if}
    <button class="button primary">{against === 'bots' ? t('botsNow') : t('createNow')}</button>
  </form>
</Dialog>

<style>
  summary {
    padding-block: 0.7rem;
    color: var(--accent);
    font-weight: 800;
    cursor: pointer;
  }
</style>
