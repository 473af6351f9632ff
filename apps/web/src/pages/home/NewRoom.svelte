<script lang="ts">
  import { Dialog, type Listing } from '@tableside/kit';
  import type { Level } from '@tableside/protocol';
  import OptionsForm from '../../games/OptionsForm.svelte';
  import { api, go } from '../../platform/router.svelte.ts';
  import { preferences } from '../../platform/storage/preferences.svelte.ts';
  import { remember } from '../../platform/storage/visits.ts';
  import Switch from '../../widgets/Switch.svelte';
  import { t as common } from '../../words/common.ts';
  import { t } from '../../words/home.ts';
  import { Creation } from './creation.svelte.ts';
  import CreationFault from './CreationFault.svelte';

  let { listing, against, onclose }: { listing: Listing; against: 'friends' | 'bots'; onclose: () => void } =
    $props();
  let options = $derived({ ...listing.defaults, ...(against === 'bots' ? listing.solo : {}) });
  let level = $state<Level>('easy');
  const room = $state({ roomName: '', private: false, unhurried: false });
  const creation = new Creation();

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const request = {
      game: listing.id,
      name: preferences.name,
      options,
      ...room,
      roomName: room.roomName.trim() || undefined,
    };
    const created = await creation.attempt((createKey) => api.createRoom({ ...request, createKey }));
    if (!created) return;
    remember(created.code, { token: created.token, game: listing.id });
    go(`r/${created.code}`, against === 'bots' ? { bots: level } : {});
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
    <CreationFault {creation} />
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
