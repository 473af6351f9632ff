<script lang="ts" module>
  /** Who the room is for: friends on their own devices, bots, or friends on this one. */
  export type Company = 'friends' | 'bots' | 'here';
</script>

<script lang="ts">
  import { Dialog, refuse, type Listing } from '@tableside/kit';
  import { explain } from '@tableside/kit/shell';
  import type { Level } from '@tableside/protocol';
  import OptionsForm from '../../games/OptionsForm.svelte';
  import { holdingPress } from '../../platform/browser/held-press.ts';
  import { api, go } from '../../platform/router.svelte.ts';
  import { preferences } from '../../platform/storage/preferences.svelte.ts';
  import { remember } from '../../platform/storage/visits.ts';
  import { seatGuests, typedNames } from '../../sessions/guests.ts';
  import { person } from '../../sessions/person.svelte.ts';
  import NameFields from '../../widgets/NameFields.svelte';
  import Switch from '../../widgets/Switch.svelte';
  import SamePerson from '../../widgets/you/SamePerson.svelte';
  import { t as common } from '../../words/common.ts';
  import { t } from '../../words/home.ts';
  import { t as setup } from '../../words/setup.ts';
  import { Creation } from '../../widgets/creation.svelte.ts';
  import CreationFault from '../../widgets/CreationFault.svelte';
  import MayCreate from './MayCreate.svelte';

  let { listing, against, onclose }: { listing: Listing; against: Company; onclose: () => void } = $props();
  let options = $derived({
    ...listing.defaults,
    ...{ friends: {}, bots: listing.solo, here: listing.together }[against],
  });
  let guests = $state<string[]>([]);
  let level = $state<Level>('easy');
  const room = $state({ roomName: '', private: false, unhurried: false });
  let same: SamePerson;
  const creation = new Creation();

  async function create(): Promise<void> {
    if (!(await same.settle(preferences.name))) return;
    const request = {
      game: listing.id,
      name: preferences.name,
      options,
      ...room,
      roomName: room.roomName.trim() || undefined,
    };
    const created = await creation.attempt((keys) =>
      person.take((person) => api.createRoom({ ...request, ...keys, person }), request.name),
    );
    if (!created) return;
    remember(created.code, { token: created.token, game: listing.id });
    if (against === 'here') {
      const { tokens, problem } = await seatGuests(created.code, typedNames(guests), created.invite);
      remember(created.code, { guests: tokens });
      if (problem) refuse(explain(problem));
    }
    go(`r/${created.code}`, against === 'bots' ? { bots: level } : {});
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void holdingPress(create());
  }
</script>

<Dialog title={listing.name} {onclose}>
  <MayCreate>
    <form class="stack" onsubmit={submit}>
      <label class="field">
        <b>{common('yourName')}</b><input
          class="grow"
          bind:value={preferences.name}
          autocomplete="nickname"
        />
      </label>
      {#if against === 'here'}<NameFields bind:names={guests} first={2} most={listing.seats.max - 1} />{/if}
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
      {:else if against === 'friends'}
        <details>
          <summary>{t('more')}</summary>
          <div class="stack">
            <label class="field">
              <b>{setup('roomName')}</b><input class="grow" dir="auto" bind:value={room.roomName} />
            </label>
            <Switch
              label={setup('private')}
              detail={setup('privateHow')}
              on={room.private}
              onchange={(on) => (room.private = on)}
            />
            <Switch
              label={setup('unhurried')}
              detail={setup('unhurriedHow')}
              on={room.unhurried}
              onchange={(on) => (room.unhurried = on)}
            />
          </div>
        </details>
      {/if}
      <CreationFault {creation} />
      <button class="button primary">{against === 'friends' ? t('createNow') : t('botsNow')}</button>
    </form>
  </MayCreate>
</Dialog>
<SamePerson bind:this={same} />

<style>
  summary {
    padding-block: 0.7rem;
    color: var(--accent);
    font-weight: 800;
    cursor: pointer;
  }
</style>
